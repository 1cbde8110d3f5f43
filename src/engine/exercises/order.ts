import { TENTHS, upTo } from './dice.ts';
import { areApart, isClear, type DocumentsPart, type Draw } from './question.ts';
import { NESTED } from './score.ts';
import { scoresWith } from './slips.ts';
import { scoresOf, scoringWith } from './task.ts';

const DOCUMENTS = 4;
/** Scores worked to two decimals are enough to find the order. */
const LEAST_GAP = 0.02;
const SLIPS = ['swapped', 'average', 'minMax'] as const;

const bestFirst = (scores: number[]) => upTo(scores.length).sort((a, b) => scores[b - 1]! - scores[a - 1]!);

/** Order documents under the p-norm. No short cut, such as adding up the weights, gives the right order. */
export const drawOrder: Draw = (dice, ordinal) => {
  const [queries, terms] = ordinal % 2 === 1 ? [['a AND b', 'a OR b'], 2] : [NESTED, 3];
  const task = {
    query: dice.one(queries),
    scoring: scoringWith({ model: 'pnorm', p: 2 }),
    rows: upTo(DOCUMENTS).map(() => upTo(terms).map(() => dice.one(TENTHS))),
  };
  const scores = scoresOf(task);
  if (!areApart(scores, LEAST_GAP)) return undefined;

  const key = bestFirst(scores);
  const part: DocumentsPart = { name: 'order', key, slips: [['worstFirst', key.toReversed()]] };
  for (const slip of SLIPS) {
    const mistaken = scoresWith(slip, task);
    part.slips.push([slip, bestFirst(mistaken)]);
    // With a tie, the slip would lead to more than one order.
    if (!areApart(mistaken, LEAST_GAP / 2) || !isClear(part)) return undefined;
  }
  return { type: 'order', ...task, parts: [part] };
};
