import { total } from '../models/arithmetic.ts';

const ROUNDS = 20_000;
const SEED = 1983;
/** Each tail of a 95 % interval. */
const TAIL = 0.025;
/** Figures this close differ by rounding error alone. */
export const NOISE = 1e-9;

/** Numbers in [0, 1) that are the same on every call: a counter put through MurmurHash3's finaliser. */
function seededRandom() {
  let counter = SEED;
  return () => {
    let bits = (counter = (counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** As a share of the baseline. From a baseline of 0, any rise is an infinite gain. */
export const relativeGain = (value: number, baseline: number) =>
  value === baseline ? 0 : value / baseline - 1;

/** The 95 % percentile bootstrap interval of the gain, drawing topics with their pair of figures. */
export function gainInterval(values: number[], baselines: number[]): [low: number, high: number] {
  const random = seededRandom();
  const gains = new Float64Array(ROUNDS).map(() => {
    let [value, baseline] = [0, 0];
    for (let drawn = 0; drawn < values.length; drawn++) {
      const topic = Math.floor(random() * values.length);
      value += values[topic]!;
      baseline += baselines[topic]!;
    }
    return relativeGain(value, baseline);
  });
  gains.sort();
  return [gains[ROUNDS * TAIL]!, gains.at(-1 - ROUNDS * TAIL)!];
}

/** Fisher's two-sided randomisation test: how often differences with random signs sum to as much as these. */
export function pValue(differences: number[]) {
  const changes = differences.filter((difference) => Math.abs(difference) > NOISE);
  const observed = Math.abs(total(changes));
  const isExact = 2 ** changes.length <= ROUNDS;
  const rounds = isExact ? 2 ** changes.length : ROUNDS;
  const random = seededRandom();
  // The first round is the observed signs, so that p is never 0.
  let asLarge = 1;
  for (let round = 1; round < rounds; round++) {
    let sum = 0;
    for (let i = 0; i < changes.length; i++) {
      const flips = isExact ? (round >>> i) & 1 : random() < 0.5;
      sum += flips ? -changes[i]! : changes[i]!;
    }
    if (Math.abs(sum) >= observed - NOISE) asLarge++;
  }
  return asLarge / rounds;
}
