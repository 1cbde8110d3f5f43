import { describe, expect, it } from 'vitest';
import { withoutLargestWin } from '../../../src/engine/evaluation/compare.ts';
import { compareRuns } from '../../../src/engine/index.ts';

const run = (values) => ({ topics: values.map((map, i) => ({ id: `t${i}`, map })) });
const compare = (values, baselines) => compareRuns(run(values), run(baselines), 'map');
const times = (length, value) => Array(length).fill(value);

describe('compareRuns', () => {
  it('gives the gain of the means, and the topics from best to worst', () => {
    const result = compare([0.25, 1, 0.5], [0.5, 0.25, 0.5, 0.9]);
    expect(result).toMatchObject({ wins: 1, losses: 1, draws: 1 });
    expect(result.gain).toBeCloseTo(1.75 / 1.25 - 1, 12);
    expect(result.topics.map(({ id }) => id)).toEqual(['t1', 't2', 't0']);
  });

  it('shows what is left of a gain without the largest win', () => {
    expect(withoutLargestWin(compare([0.25, 1, 0.5], [0.5, 0.25, 0.5]))).toEqual({ id: 't1', gain: -0.25 });
    expect(withoutLargestWin(compare([1], [0.5]))).toBeUndefined();
    expect(withoutLargestWin(compare([0.5, 0.25], [0.5, 0.5]))).toBeUndefined();
  });

  // With differences of one size, the randomisation test is the sign test, and the bootstrap is binomial.
  const signs = (wins, losses) =>
    compare([...times(wins, 0.6), ...times(losses, 0.4)], times(wins + losses, 0.5));

  it('has the exact p-value for few topics', () => {
    expect(signs(8, 2).pValue).toBe((2 * (1 + 10 + 45)) / 2 ** 10);
  });

  it('samples the p-value for many, and always in the same way', () => {
    expect(signs(15, 5).pValue).toBeCloseTo((2 * (1 + 20 + 190 + 1140 + 4845 + 15504)) / 2 ** 20, 2);
    expect(signs(15, 5)).toEqual(signs(15, 5));
    expect(signs(40, 0).pValue).toBeGreaterThan(0);
  });

  it('has the interval that the binomial distribution gives', () => {
    // 95 % of draws have from 40 to 60 wins in 100, and each win more adds 0.004 to the gain.
    const [low, high] = signs(50, 50).interval;
    expect(low).toBeCloseTo(-0.04, 6);
    expect(high).toBeCloseTo(0.04, 6);
  });

  it('draws topics in pairs', () => {
    expect(compare([0.2, 0.4, 1], [0.1, 0.2, 0.5]).interval).toEqual([1, 1]);
  });

  it('handles equal runs, a baseline of 0 and a single topic', () => {
    expect(compare([0, 0], [0, 0])).toMatchObject({ gain: 0, interval: [0, 0], pValue: 1, draws: 2 });
    expect(compare([0.5], [0])).toMatchObject({ gain: Infinity, interval: undefined, pValue: 1 });
  });

  it('refuses an unknown measure, and runs with no topic in common', () => {
    expect(() => compareRuns(run([1]), run([1]), 'curve')).toThrow(RangeError);
    expect(() => compare([1], [])).toThrow(RangeError);
  });
});
