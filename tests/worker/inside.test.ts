import { expect, test } from 'vitest';
import { indexDocuments } from '../../src/engine/indexing/build-index.ts';
import { DEFAULT_SETTINGS } from '../../src/engine/ranking/run.ts';
import { INSIDE_QUESTIONS as ask } from '../../src/worker/questions/inside/index.ts';
import { Session } from '../../src/worker/session.ts';

const sessionOf = (documents) => new Session({ documents }, indexDocuments(documents));
const runOf = (query, settings) => ({ ...DEFAULT_SETTINGS, query, ...settings });
const WHOLE = { search: '', rows: [0, 9], columns: [0, 9], from: 0, to: 9, order: 'az', page: 0 };

test('a step deep in a long merge sends only the postings near the pointers', () => {
  const session = sessionOf(
    Array.from({ length: 3000 }, (_, i) => ({ id: `d${i}`, text: i % 2 ? 'all even' : 'all' })),
  );
  // Each comparison moves the upper pointer, so the 2,000th finds document 2,000 in both lists.
  const step = ask.mergeStep(session, { query: 'all AND even', order: 'written', step: 2000 });
  expect(step).toMatchObject({
    latest: 'equal',
    comparisons: 2000,
    left: { pointer: 1999 },
    right: { pointer: 999 },
  });
  expect(step.result.length).toBe(1000);
  expect(step.right.cells.find(({ place }) => place === 999)).toMatchObject({ number: 2000, isKept: true });
  for (const { cells } of [step.left, step.right, step.result]) expect(cells.length).toBeLessThan(100);
});

test('a matrix of counts is weighted like a text, and a column of zeros has no idf', () => {
  const session = sessionOf([
    { id: 'a', counts: { X: 4, y: 1, z: 0 } },
    { id: 'b', counts: { X: 2 } },
  ]);
  const request = { ...WHOLE, run: runOf('y') };
  expect(ask.dictionary(session, request).rows.map(({ df, idf }) => [df, idf])).toEqual([
    [2, 0],
    [1, Math.LN2],
    [0, undefined],
  ]);
  expect(ask.postings(session, request).rows).toMatchObject([
    { id: 'a', count: 1, weight: 1 / 4, zones: [] },
  ]);
  const { rows } = ask.termMatrix(session, { ...request, cells: 'weights' });
  expect(rows.map(({ cells }) => cells)).toEqual([
    [1 / 4, undefined],
    [0, 0],
    [undefined, undefined],
  ]);
  expect(
    ask.termMatrix(session, { ...request, cells: 'counts', rows: [1, 2], columns: [1, 2] }).rows,
  ).toMatchObject([{ term: 'x', cells: [2] }]);
});

test('zone weights count in the matrix and in a weight, but not in a posting’s count', () => {
  const session = sessionOf([{ id: 'a', title: 'owl', text: 'owl fox fox fox fox fox' }]);
  const request = {
    ...WHOLE,
    run: runOf('owl', { zones: { title: 3, abstract: 1, text: 1 } }),
    cells: 'counts',
  };
  expect(ask.termMatrix(session, request).rows[0].cells).toEqual([3 + 1]);
  expect(ask.postings(session, request).rows).toMatchObject([{ count: 2, weight: 4 / 5 }]);
});

test.each([[[]], [[{ id: 'blank', text: '' }]]])(
  'an index without terms has nothing to list: %j',
  (documents) => {
    const [session, query] = [sessionOf(documents), 'owl AND fox'];
    const request = { ...WHOLE, query, run: runOf(query), cells: 'counts', kind: 'terms' };
    expect(ask.textToTerms(session, request)?.tokens ?? []).toEqual([]);
    expect(ask.dictionary(session, request).total).toBe(0);
    expect(ask.postings(session, request).df).toBe(0);
    expect(ask.termMatrix(session, request).filled).toBe(0);
    expect(ask.mergePlans(session, request).orders.written.comparisons).toBe(0);
    expect(ask.sets(session, request).rows.map(({ count }) => count)).toEqual([documents.length, 0, 0, 0]);
    expect(ask.normalForms(session, request).written.strict).toBe(0);
    expect(ask.concepts(session, request).result.total).toBe(0);
  },
);
