import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { merge } from '../../../src/engine/indexing/merge-steps.ts';
import { MERGE_ORDERS, merges } from '../../../src/engine/ranking/merges.ts';
import { documents, queries, queryText } from '../../support/arbitraries.ts';
import { indexTexts, matches } from '../../support/engine.ts';
import { strictly } from '../../support/strict.ts';

describe('one merge', () => {
  const [a, b] = [Int32Array.of(1, 3, 5, 8, 9), Int32Array.of(2, 3, 6)];

  // The comparisons are 1–2, 3–2, 3–3, 5–6 and 8–6; then b has run out, with 8 and 9 unread.
  test.each([
    ['and', [3], 0],
    ['or', [1, 2, 3, 5, 6, 8, 9], 2],
    ['andNot', [1, 5, 8, 9], 2],
  ])('%s', (kind, result, added) => {
    const end = { left: 3, right: 3, comparisons: 5, latest: 'end', added, result: Int32Array.from(result) };
    expect(merge(kind, a, b)).toEqual(end);
    expect(merge(kind, a, b, 6)).toEqual(end);
  });

  test('stops at any step, with the pointers on what was compared', () => {
    const states = [0, 1, 2, 3, 4, 5].map((steps) => merge('andNot', a, b, steps));
    expect(states.map(({ left, right, latest, result }) => [a[left], b[right], latest, [...result]])).toEqual(
      [
        [1, 2, 'start', []],
        [1, 2, 'less', [1]],
        [3, 2, 'greater', [1]],
        [3, 3, 'equal', [1]],
        [5, 6, 'less', [1, 5]],
        [8, 6, 'greater', [1, 5]],
      ],
    );
  });
});

describe('a query', () => {
  // x: 1–6; y: 2, 4, 6; z: 2
  const index = indexTexts(['x', 'x y z', 'x', 'x y', 'x', 'x y']);
  const name = ({ source }) => source.term ?? (source === 'all' ? source : `#${source.merge + 1}`);
  function work(query, order) {
    const gathered = strictly(index, query);
    return [...merges(gathered, gathered.written, order)].map(
      ({ kind, left, right, comparisons }) => `${name(left)} ${kind} ${name(right)}: ${comparisons}`,
    );
  }

  test.each([
    ['x y z', 'written', ['x and y: 6', '#1 and z: 1']],
    ['x y z', 'shortest', ['z and y: 1', '#1 and x: 2']],
    ['NOT z AND x AND y', 'written', ['x andNot z: 2', '#1 and y: 6']],
    ['NOT z AND x AND y', 'shortest', ['y and x: 6', '#1 andNot z: 1']],
    ['z OR NOT y', 'written', ['all andNot y: 6', 'z or #1: 2']],
    ['NOT y AND NOT z', 'written', ['all andNot y: 6', '#1 andNot z: 2']],
    ['x AND y^0', 'written', []],
  ])('%s, %s', (query, order, expected) => expect(work(query, order)).toEqual(expected));

  test('stepped in either order, returns what search returns', () => {
    fc.assert(
      fc.property(documents, queries(), fc.constantFrom(...MERGE_ORDERS), (list, plain, order) => {
        const [collection, query] = [indexDocuments(list), queryText(plain)];
        const gathered = strictly(collection, query);
        const series = merges(gathered, gathered.written, order);
        let next;
        while (!(next = series.next()).done) {
          const { kind, left, right, result, comparisons } = next.value;
          const stepped = [];
          for (let step = 1; step <= comparisons + 1; step++) {
            const state = merge(kind, left.documents, right.documents, step);
            stepped.push(...state.result.subarray(state.result.length - state.added));
          }
          expect(stepped).toEqual([...result]);
        }
        expect([...next.value.documents].map((number) => list[number].id)).toEqual(
          matches(collection, query),
        );
      }),
      { numRuns: 300 },
    );
  });
});
