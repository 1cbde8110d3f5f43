import type { Step } from './format.ts';

// The right answer to a prediction is never written down: it follows from the engine's values.

export type Values = Record<string, number | string>;

/** Scores are compared at 12 decimals, and a sum or a share may carry a little more noise. */
const NOISE = 1e-9;
const COMPARISON = /^\s*([^\s<=>]+)\s*([<>]=?|=)\s*([^\s<=>]+)\s*$/;

export const isNumeral = (side: string) => /^-?\d+(\.\d+)?$/.test(side);

/** The comparisons of `a > b and b = 0`; nothing if it is not written like that. */
export function comparisonsOf(condition: string) {
  const matches = condition.split(/\sand\s/).map((part) => COMPARISON.exec(part));
  if (!matches.every((match) => match !== null)) return undefined;
  return matches.map(([, left, signs, right]) => ({ sides: [left!, right!], signs: signs! }));
}

function holds(condition: string | boolean, values: Values) {
  if (typeof condition === 'boolean') return condition;
  return comparisonsOf(condition)!.every(({ sides, signs }) => {
    const [left, right] = sides.map((side) => Number(isNumeral(side) ? side : values[side]));
    const gap = left! - right!;
    return signs.includes(Math.abs(gap) < NOISE ? '=' : gap < 0 ? '<' : '>');
  });
}

/** An answer is a choice's position, or a guessed number. */
export function isRight({ choices, guess }: Step, values: Values, answer: number) {
  if (guess) return Math.abs(answer - Number(values[guess.value])) <= guess.within + NOISE;
  return holds(choices?.[answer]?.when ?? false, values);
}
