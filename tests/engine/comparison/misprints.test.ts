import { expect, test } from 'vitest';
import { misprintedAnd, misprintedIdfPart, misprintedOr } from '../../../src/engine/comparison/misprints.ts';

test('the misprinted OR gives 0 to a document with every term, and 1 to one with none', () => {
  expect(misprintedOr({ d: [1, 1, 1], q: [1, 2, 3], p: 3 })).toBe(0);
  expect(misprintedOr({ d: [0, 0], q: [1, 1], p: 2 })).toBe(1);
  // 1 − √(9 / 25)
  expect(misprintedOr({ d: [1, 0], q: [3, 4], p: 2 })).toBeCloseTo(0.4, 12);
});

test('the misprinted AND leaves the range of scores', () => {
  // 1 − √(1.62 / 0.02)
  expect(misprintedAnd({ d: [0.1, 0.1], q: [1, 1], p: 2 })).toBeCloseTo(-8, 12);
  // 1 − (2 · 0.5 + 0.75) / 0.75
  expect(misprintedAnd({ d: [0.5, 0.25], q: [2, 1], p: 1 })).toBeCloseTo(-4 / 3, 12);
});

test('the misprinted idf factor is 1 for a common word and a rare one alike', () => {
  expect([Math.log(60 / 32), Math.log(60)].map(misprintedIdfPart)).toEqual([1, 1]);
});
