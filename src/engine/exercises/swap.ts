import { gapAlong, signChanges } from '../comparison/swaps.ts';
import { rounded } from '../ranking/score.ts';
import { TWENTIETHS, upTo } from './dice.ts';
import { areApart, isClear, type Draw, type NumberPart } from './question.ts';
import { flatQuery, planFor, scoresOf, scoringWith } from './task.ts';

const TOLERANCE = 0.02;
/** Where the swap may lie. No ratio of the weights puts one exactly on an end. */
const RANGE = [1.2, 4.9];
/** Between the two scores, at p = 1 and at p = ∞. */
const LEAST_GAP = 0.03;

/**
 * Find the p where two documents swap. One has all n terms at distance z from the operator's corner. The other
 * has k of them at x, and the rest on the corner. So k·xᵖ = n·zᵖ has one root, which logarithms find.
 */
export const drawSwap: Draw = (dice) => {
  const operator = dice.one(['AND', 'OR']);
  const n = dice.between(2, 4);
  const away = dice.some(upTo(n), dice.between(1, n - 1));
  const [z, x] = dice.some(TWENTIETHS, 2).sort((a, b) => a - b) as [number, number];
  const even = { document: dice.between(1, 2), terms: n, distance: z };
  const uneven = { document: 3 - even.document, terms: away.length, distance: x };

  const weightAt = (distance: number) => (operator === 'AND' ? rounded(1 - distance) : distance);
  const rows = [1, 2].map((document) =>
    upTo(n).map((term) => weightAt(document === even.document ? z : away.includes(term) ? x : 0)),
  );
  const task = { query: flatQuery(operator, n), scoring: scoringWith({ model: 'pnorm' }), rows };
  const isPlainAt = (p: number) =>
    areApart(scoresOf({ ...task, scoring: { ...task.scoring, p } }), LEAST_GAP);
  if (!isPlainAt(1) || !isPlainAt(Infinity)) return undefined;

  const [first, second] = rows.map((row) => Float64Array.from(row));
  const [key] = signChanges(gapAlong(planFor(task.query), task.scoring, 'p', first!, second!), RANGE);
  if (key === undefined) return undefined;

  const part: NumberPart = {
    name: 'p',
    key,
    tolerance: TOLERANCE,
    slips: [
      ['upsideDown', 1 / key],
      ['noLogarithms', n / away.length / (x / z)],
      ['mixedLogarithms', key * Math.LN10],
    ],
  };
  if (operator === 'AND')
    part.slips.push(['weightsForDistances', Math.log(n / away.length) / Math.log((1 - z) / (1 - x))]);
  return isClear(part) ? { type: 'swap', ...task, even, uneven, parts: [part] } : undefined;
};
