import { upTo } from './dice.ts';
import { isClear, type DocumentsPart, type Draw } from './question.ts';
import { scoresWith } from './slips.ts';
import { documentsWhere, scoresOf, scoringWith, TERMS } from './task.ts';

const DOCUMENTS = 8;
const QUERIES = [
  '(a OR b) AND (c OR NOT d)',
  '(a OR b) AND c AND NOT d',
  'a AND (b OR c) AND NOT d',
  '(a OR b) AND NOT (c AND d)',
  'NOT (a AND b) AND (c OR d)',
  '(a OR NOT b) AND (c OR d)',
];
const SLIPS = ['swapped', 'ignoredNot', 'ignoredBrackets', 'exclusiveOr'] as const;

/** Every document that has at least one of the terms. */
const ROWS = upTo(2 ** TERMS.length - 1).map((bits) => TERMS.map((_, term) => (bits >> term) & 1));

const matching = (scores: number[]) => documentsWhere(scores, (score) => score === 1);

/** Give the documents that strict Boolean search returns. At least two are in, and two out. */
export const drawResultSet: Draw = (dice) => {
  const task = {
    query: dice.one(QUERIES),
    scoring: scoringWith({ model: 'boolean' }),
    rows: dice.some(ROWS, DOCUMENTS),
  };
  const part: DocumentsPart = {
    name: 'set',
    key: matching(scoresOf(task)),
    slips: SLIPS.map((slip) => [slip, matching(scoresWith(slip, task))]),
  };
  const isMixed = part.key.length >= 2 && part.key.length <= DOCUMENTS - 2;
  return isMixed && isClear(part) ? { type: 'set', ...task, parts: [part] } : undefined;
};
