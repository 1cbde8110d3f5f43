import type { Scoring } from '../ranking/run.ts';
import type { SCORE_KINDS } from './assignment.ts';
import { TENTHS, TWENTIETHS, type Dice } from './dice.ts';
import { areApart, isClear, SHARE_TOLERANCE, type Draw, type NumberPart } from './question.ts';
import { scoresWith, type ScoringSlip } from './slips.ts';
import { flatQuery, scoresOf, scoringWith } from './task.ts';

function pose(
  query: string,
  scoring: Partial<Scoring>,
  row: number[],
  slips: ScoringSlip[],
): ReturnType<Draw> {
  const task = { query, scoring: scoringWith(scoring), rows: [row] };
  const part: NumberPart = {
    name: 'score',
    key: scoresOf(task)[0]!,
    tolerance: SHARE_TOLERANCE,
    slips: slips.map((slip) => [slip, scoresWith(slip, task)[0]!]),
  };
  return isClear(part) ? { type: 'score', ...task, parts: [part] } : undefined;
}

const anyOperator = (dice: Dice) => dice.one(['AND', 'OR']);
const threeTerms = (dice: Dice) => flatQuery(anyOperator(dice), 3);

export const NESTED = ['(a OR b) AND c', '(a AND b) OR c', 'a AND (b OR c)', 'a OR (b AND c)'];
const FUZZY = [
  '(a OR b) AND (c OR NOT d)',
  '(a OR NOT b) AND (c OR d)',
  '(a OR b) AND NOT (c AND d)',
  'NOT (a AND b) AND (c OR d)',
];

/** Compute one document's score. */
export const drawScore: Record<(typeof SCORE_KINDS)[number], Draw> = {
  fuzzy(dice) {
    const row = dice.some(TWENTIETHS, 4);
    // No weight equals another's complement, so each min and max has one winner.
    if (
      !areApart(
        row.map((weight) => Math.abs(weight - 0.5)),
        0.05,
      )
    )
      return undefined;
    return pose(dice.one(FUZZY), { model: 'fuzzy' }, row, [
      'swapped',
      'ignoredNot',
      'ignoredBrackets',
      'multiplied',
    ]);
  },

  flat(dice, ordinal) {
    const query = threeTerms(dice);
    const complement = query.includes('AND') ? 'noComplement' : 'strayComplement';
    return pose(query, { model: 'pnorm', p: ordinal % 2 === 1 ? 2 : 3 }, dice.some(TWENTIETHS, 3), [
      'swapped',
      'noRoot',
      'noDivision',
      'dividedAfterRoot',
      'chained',
      'average',
      complement,
    ]);
  },

  nested: (dice) =>
    pose(dice.one(NESTED), { model: 'pnorm', p: 2 }, dice.some(TWENTIETHS, 3), [
      'swapped',
      'noRoot',
      'noDivision',
      'noComplement',
      'minMax',
    ]),

  weighted(dice) {
    const [first, second] = dice.some(TENTHS.slice(1), 2);
    return pose(
      `a^${first} ${anyOperator(dice)} b^${second}`,
      { model: 'pnorm', p: 2 },
      dice.some(TENTHS, 2),
      ['swapped', 'noRoot', 'noDivision', 'dividedByCount', 'ignoredWeights', 'weightsNotRaised'],
    );
  },

  'waller-kraft'(dice) {
    const gammas = { gammaAnd: dice.one([0.1, 0.2, 0.3, 0.4]), gammaOr: dice.one([0.6, 0.7, 0.8, 0.9]) };
    return pose(threeTerms(dice), { model: 'waller-kraft', ...gammas }, dice.some(TENTHS, 3), [
      'gammaReversed',
      'chained',
      'minMax',
      'average',
    ]);
  },

  paice(dice) {
    const r = dice.one([0.4, 0.5, 0.6, 0.7, 0.8]);
    return pose(threeTerms(dice), { model: 'paice', rAnd: r, rOr: r }, dice.some(TENTHS, 3), [
      'sortedBackwards',
      'unsorted',
      'noPowerSum',
      'countForPowerSum',
    ]);
  },

  'infinite-one'(dice) {
    const gamma = dice.one([0.2, 0.3, 0.4, 0.6, 0.7, 0.8]);
    return pose(threeTerms(dice), { model: 'infinite-one', gamma }, dice.some(TENTHS, 3), [
      'swapped',
      'gammaReversed',
      'chained',
      'minMax',
      'average',
    ]);
  },
};
