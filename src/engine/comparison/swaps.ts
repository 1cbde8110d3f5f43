import type { ParameterName } from '../models/index.ts';
import type { Plan } from '../ranking/plan.ts';
import type { Scoring } from '../ranking/run.ts';
import { queryScorer } from '../ranking/score.ts';

/** A parameter with the values at which to look, ascending. The last may be ∞. */
export interface Sweep {
  name: ParameterName;
  values: number[];
}

const BISECTIONS = 48;

function bisect(gap: (value: number) => number, low: number, high: number) {
  const side = Math.sign(gap(low));
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = high === Infinity ? low * 2 : (low + high) / 2;
    if (Math.sign(gap(middle)) === side) low = middle;
    else high = middle;
  }
  return low;
}

/** Where a function changes sign. Touching zero, or ending there, is no change. `gaps` are its samples. */
export function signChanges(gap: (value: number) => number, values: number[], gaps = values.map(gap)) {
  const roots: number[] = [];
  let last: number | undefined;
  gaps.forEach((each, i) => {
    if (each === 0) return;
    if (last !== undefined && each * gaps[last]! < 0) roots.push(bisect(gap, values[last]!, values[i]!));
    last = i;
  });
  return roots;
}

/** How far one row of values scores above another, as a function of one parameter. */
export const gapAlong =
  (plan: Plan | undefined, scoring: Scoring, name: ParameterName, a: Float64Array, b: Float64Array) =>
  (value: number) => {
    const score = queryScorer(plan, { ...scoring, [name]: value });
    return score(a) - score(b);
  };
