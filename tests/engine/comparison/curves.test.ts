import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { curvesOf, DEEPEST_RANK, survey } from '../../../src/engine/comparison/curves.ts';
import { signChanges } from '../../../src/engine/comparison/swaps.ts';
import { readFiles } from '../../../src/engine/formats/read-files.ts';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { MODELS } from '../../../src/engine/models/index.ts';
import { gather } from '../../../src/engine/ranking/gather.ts';
import { settingsFrom } from '../../../src/engine/ranking/run.ts';
import { search } from '../../../src/engine/search.ts';
import { stopsOf, STOPS_TO_INFINITY } from '../../../src/ui/stops.ts';
import { documents, queries, queryText } from '../../support/arbitraries.ts';
import { dataFile, hasData } from '../../support/data.ts';

const SWEEPS = MODELS.flatMap(({ id, parameters }) =>
  parameters.map((parameter) => ({ model: id, name: parameter.name, values: stopsOf(parameter) })),
);

function sweepOf(index, query, parameter, options = {}) {
  const sweep = SWEEPS.find(({ name }) => name === parameter);
  const settings = settingsFrom({ ...options, model: sweep.model });
  const gathered = gather(index, query, settings);
  const { leaders, rivals } = survey(gathered, settings, sweep);
  return { ...sweep, ...curvesOf(gathered, settings, sweep, leaders, rivals) };
}

/** Every `step`th point of every curve is what a search at that value gives. */
function expectAsSearch(index, query, parameter, step, options = {}) {
  const { model, values, curves } = sweepOf(index, query, parameter, options);
  for (let i = 0; i < values.length; i += step) {
    const { hits } = search(index, query, { ...options, model, [parameter]: values[i] });
    for (const { document, scores, ranks } of curves) {
      const score = hits.find(({ id }) => id === index.ids[document])?.score ?? 0;
      const above = hits.filter((hit) => hit.score > score).length;
      expect([scores[i], ranks[i]]).toEqual([score, Math.min(above, DEEPEST_RANK) + 1]);
    }
  }
}

describe('(1, 0.2) against (0.5, 0.5) under AND', () => {
  const index = indexDocuments([
    { id: 'uneven', weights: { a: 1, b: 0.2 } },
    { id: 'even', weights: { a: 0.5, b: 0.5 } },
  ]);

  test.each([
    // 0.8 / 2^(1/p) = 0.5
    ['p', Math.log(2) / Math.log(1.6)],
    // 0.2 + 0.8γ = 0.5
    ['gammaAnd', 0.375],
    // (0.2 + r) / (1 + r) = 0.5
    ['rAnd', 0.6],
    // 0.2γ + 0.6(1 − γ) = 0.5
    ['gamma', 0.25],
  ])('swap once, at %s = %f', (name, value) => {
    const { crossings } = sweepOf(index, 'a AND b', name);
    expect(crossings).toHaveLength(1);
    expect(crossings[0].value).toBeCloseTo(value, 9);
    expect(crossings[0].score).toBeCloseTo(0.5, 9);
    expect(crossings[0].rank).toBe(1.5);
  });

  test('never swap along the parameter of OR', () => {
    expect(sweepOf(index, 'a AND b', 'gammaOr').crossings).toEqual([]);
  });
});

test('documents with the same weights share a line, and all count towards the ranks under them', () => {
  const index = indexDocuments([0.9, 0.9, 0.4].map((a, i) => ({ id: `d${i}`, weights: { a, b: 0.5 } })));
  const { curves } = sweepOf(index, 'a OR b', 'p');
  expect(curves.map(({ document, ranks }) => [document, ranks[0]])).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

describe('sign changes', () => {
  test('are all found', () => {
    const roots = signChanges((p) => (1 - 1.5 / p) * (1 - 3.33 / p) * (1 - 4000 / p), STOPS_TO_INFINITY);
    expect(roots).toEqual([1.5, 3.33, 4000].map((root) => expect.closeTo(root, 6)));
  });

  test('leave out a touch, and a tie at either end', () => {
    expect(signChanges((p) => (1 - 1 / p) * (1 - 2 / p) ** 2 * (1 / p), STOPS_TO_INFINITY)).toEqual([]);
  });
});

const cases = [documents, queries().map(queryText), fc.constantFrom(...SWEEPS.map(({ name }) => name))];

test('curves give the scores and ranks of a search', () => {
  fc.assert(
    fc.property(...cases, (list, query, name) => expectAsSearch(indexDocuments(list), query, name, 17)),
    { numRuns: 60 },
  );
});

test('at a crossing the two documents score the same', () => {
  fc.assert(
    fc.property(...cases, (list, query, name) => {
      const index = indexDocuments(list);
      const { model, crossings } = sweepOf(index, query, name);
      for (const { documents: pair, value } of crossings) {
        const { hits } = search(index, query, { model, [name]: value });
        const [a, b] = pair.map((number) => hits.find(({ id }) => id === index.ids[number])?.score ?? 0);
        expect(a).toBeCloseTo(b, 9);
      }
    }),
    { numRuns: 60 },
  );
});

test.skipIf(!hasData)(
  'on CISI the survey misses no document that changes a rank',
  { timeout: 120_000 },
  async () => {
    const collection = await readFiles(['ALL', 'BLN'].map((ending) => dataFile(`cisi/CISI.${ending}`)));
    const index = indexDocuments(collection.documents);
    const topics = collection.topics.filter(({ query }) => query);
    expect(topics).toHaveLength(35);
    for (const { query } of topics) {
      for (const name of ['p', 'gammaAnd', 'rAnd']) expectAsSearch(index, query, name, 7, { tf: 'log' });
    }
  },
);
