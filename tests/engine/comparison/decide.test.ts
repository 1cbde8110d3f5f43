import { expect, test } from 'vitest';
import { decidingPart } from '../../../src/engine/comparison/decide.ts';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { printQuery } from '../../../src/engine/query/print.ts';
import { gather } from '../../../src/engine/ranking/gather.ts';
import { profileOfDocument, rowOf } from '../../../src/engine/ranking/profiles.ts';
import { settingsFrom } from '../../../src/engine/ranking/run.ts';

function decide(query, higher, lower, options) {
  const index = indexDocuments(
    [higher, lower].map(([a, b, c = 0], i) => ({ id: `d${i}`, weights: { a, b, c } })),
  );
  const settings = settingsFrom(options);
  const { plan, profiles } = gather(index, query, settings);
  const rows = [0, 1].map((number) => rowOf(profiles, profileOfDocument(profiles, number)));
  const part = decidingPart(plan, settings, ...rows);
  return part && [printQuery(part.node), part.lifted, part.suffices];
}

test.each([
  // 1 − √(0.5² / 2)
  ['a AND b', [0.5, 0.5], [1, 0.2], { p: 2 }, 'b', 0.6464, true],
  ['a AND b', [1, 0.2], [0.5, 0.5], { p: 1 }, 'a', 0.75, true],
  // The clause counts most, and one term in it is enough: min(max(0.9, 0.1), 0.8)
  ['(a OR b) AND c', [0.9, 0, 0.7], [0.2, 0.1, 0.8], { model: 'fuzzy' }, 'a', 0.8, true],
  // Neither term is enough without the other: (0.8 + 0.5) / 2
  ['(a OR b) AND c', [0.8, 0.8, 0.5], [0.2, 0.2, 0.5], { p: 1 }, 'a OR b', 0.65, true],
  // Both operands favour the higher one: (0.9 + 0.2) / 2 is short of 0.7
  ['a AND b', [0.9, 0.5], [0.1, 0.2], { p: 1 }, 'a', 0.55, false],
  // The weight outweighs the larger gap: (0.1 + 4 · 0.6) / 5
  ['a OR b^4', [0.6, 0.6], [0.1, 0.4], { p: 1 }, 'b^4', 0.5, false],
  ['a AND NOT b', [1, 0], [1, 1], { model: 'boolean' }, 'NOT b', 1, true],
  ['NOT (a OR b)', [0.1, 0.2], [0.1, 0.9], { model: 'fuzzy' }, 'b', 0.8, true],
  ['a^0.5', [0.8, 0], [0.4, 0], {}, 'a^0.5', 0.4, true],
  ['(a OR b) AND c', [0.1, 0.9, 0.2], [0.1, 0.3, 0.2], { model: 'sum' }, 'b', 0.4, true],
])('%s: %j over %j with %j is decided by %s', (query, higher, lower, options, part, lifted, suffices) => {
  expect(decide(query, higher, lower, options)).toEqual([part, expect.closeTo(lifted, 4), suffices]);
});

test('nothing decides a tie', () => {
  expect(decide('a AND b', [1, 0], [0, 1], {})).toBeUndefined();
});
