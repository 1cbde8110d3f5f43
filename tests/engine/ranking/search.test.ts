import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildIndex, indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { explain } from '../../../src/engine/ranking/explain.ts';
import { gather } from '../../../src/engine/ranking/gather.ts';
import { profileOfDocument, rowOf } from '../../../src/engine/ranking/profiles.ts';
import { documentsBetween, placeOf, rank } from '../../../src/engine/ranking/rank.ts';
import { queryScorer } from '../../../src/engine/ranking/score.ts';
import { search } from '../../../src/engine/search.ts';
import { documents, queries, queryText, scoring, weighting, wideQueries } from '../../support/arbitraries.ts';
import { indexTexts } from '../../support/engine.ts';
import { referenceHits } from '../../support/reference.ts';

const settings = fc
  .tuple(scoring(), weighting, fc.constantFrom(0, 0, 0.3123))
  .map(([model, weights, threshold]) => ({ ...model, ...weights, threshold }));

test('the indexed ranking equals scoring every document one by one', () => {
  fc.assert(
    fc.property(documents, queries(), settings, fc.nat(12), (list, query, options, limit) => {
      const index = indexDocuments(list, { stemming: false });
      const expected = referenceHits(list, query, options);
      const { hits, total } = search(index, queryText(query), options);
      expect(hits.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
      hits.forEach(({ score }, i) => expect(score).toBeCloseTo(expected[i].score, 10));
      expect(search(index, queryText(query), { ...options, limit })).toMatchObject({
        hits: hits.slice(0, limit),
        total,
      });
    }),
  );
});

test('a wide clause scores as it does one by one, and exactly as from all of its operands', () => {
  const fewDocuments = documents.map((list) => list.slice(0, 8));
  fc.assert(
    fc.property(fewDocuments, wideQueries, settings, (list, query, options) => {
      const index = indexDocuments(list, { stemming: false });
      const expected = new Map(
        referenceHits(list, query, { ...options, threshold: 0 }).map((hit) => [hit.id, hit.score]),
      );
      const gathered = gather(index, queryText(query), options);
      const { scores } = rank(gathered, options);
      list.forEach(({ id }, document) => {
        const profile = profileOfDocument(gathered.profiles, document);
        const score = scores[profile];
        expect(score).toBeCloseTo(expected.get(id) ?? 0, 10);
        expect(score).toBe(queryScorer(gathered.plan, options)(rowOf(gathered.profiles, profile)));
      });
    }),
  );
});

test.each([
  [{ model: 'pnorm', p: 2 }, Math.sqrt((4 * 0.64 + 0.16) / 43)],
  [{ model: 'sum' }, 2 / 41],
  [{ model: 'cosine' }, 2 / Math.sqrt(0.8) / Math.sqrt(43)],
  [{ model: 'coordination' }, 2 / 40],
  [{ model: 'waller-kraft', gammaOr: 0.75 }, 0.75 * 0.8],
  [{ model: 'paice', rOr: 0.5 }, (0.8 + 0.5 * 0.2) / (2 - 0.5 ** 39)],
  [{ model: 'infinite-one', gamma: 0.5 }, 0.5 * 0.8 + (0.5 * 2) / 41],
])('an OR with two of its forty terms, under %o', (options, expected) => {
  const index = indexDocuments([{ id: 'a', weights: { t3: 0.4, t35: 0.8 } }]);
  const query = Array.from({ length: 40 }, (_, i) => (i === 35 ? 't35^2' : `t${i}`)).join(' OR ');
  expect(search(index, query, options).hits[0].score).toBeCloseTo(expected, 11);
});

test.each([
  [{ model: 'pnorm', p: 2 }, 1 - Math.sqrt((38 + 0.36 + 0.04) / 40)],
  [{ model: 'pnorm', p: Infinity }, 0],
  [{ model: 'fuzzy' }, 0],
  [{ model: 'boolean' }, 0],
  [{ model: 'waller-kraft', gammaAnd: 0.25 }, 0.25 * 0.8],
  [{ model: 'paice', rAnd: 0.9 }, (0.9 ** 38 * 0.4 + 0.9 ** 39 * 0.8) / ((1 - 0.9 ** 40) / 0.1)],
  [{ model: 'infinite-one', gamma: 0.5 }, (0.5 * 1.2) / 40],
])('an AND with two of its forty terms, under %o', (options, expected) => {
  const index = indexDocuments([{ id: 'a', weights: { t3: 0.4, t35: 0.8 } }]);
  const query = Array.from({ length: 40 }, (_, i) => `t${i}`).join(' AND ');
  expect(search(index, query, options).hits[0]?.score ?? 0).toBeCloseTo(expected, 11);
});

test('any window of the list, any place and any explanation agree with the whole list', () => {
  fc.assert(
    fc.property(
      documents,
      queries(),
      settings,
      fc.nat(20),
      fc.nat(20),
      (list, query, options, from, length) => {
        const gathered = gather(indexDocuments(list), queryText(query), options);
        const ranking = rank(gathered, options);
        const whole = documentsBetween(ranking, 0, Infinity);
        expect(new Set(whole.documents).size).toBe(list.length);
        expect(documentsBetween(ranking, from, from + length).documents).toEqual(
          whole.documents.slice(from, from + length),
        );
        whole.documents.forEach((document, place) => {
          expect(placeOf(ranking, document, whole.profileOf[place])).toBe(place);
          expect(explain(gathered, document, options).score).toBe(ranking.scores[whole.profileOf[place]]);
        });
      },
    ),
  );
});

test('a term in every document is retrieved at score 0, with a notice', () => {
  const { hits, notices } = search(indexTexts(['owl fox', 'owl hen']), 'owl');
  expect(hits).toEqual([
    { id: 'd1', score: 0 },
    { id: 'd2', score: 0 },
  ]);
  expect(notices).toMatchObject([{ code: 'termEverywhere', values: { term: 'owl' } }]);
});

test('a score equal to the threshold is retrieved', () => {
  const index = indexDocuments([{ id: 'a', weights: { x: 0.1, y: 0.7 } }]);
  expect(search(index, 'x AND y', { p: 1, threshold: 0.4 }).total).toBe(1);
});

test('a matrix of counts is weighted like the text with those counts', () => {
  const counts = indexDocuments([
    { id: 'd1', counts: { owl: 3, fox: 1, unused: 0 } },
    { id: 'd2', counts: { fox: 2 } },
    { id: 'd3', counts: { hen: 1 } },
  ]);
  // (1/3 · ln 1.5 / ln 3 + 1) / 2, and ln 1.5 / ln 3 / 2
  expect(search(counts, 'owl fox', { p: 1 }).hits.map(({ score }) => score.toFixed(4))).toEqual([
    '0.5615',
    '0.1845',
  ]);
});

test('counts past 65,535 stay exact', () => {
  const index = indexTexts(['owl '.repeat(70_000) + 'fox '.repeat(140_000)]);
  expect(search(index, 'owl').hits[0].score).toBe(0.5);
});

test('spellings of one term count once in a set of terms', () => {
  expect(search(indexTexts(['owl', 'fox']), 'owl owls fox', { model: 'coordination' }).hits[0].score).toBe(
    0.5,
  );
});

test.each([
  ['zzyx', {}, ['unknownTerm']],
  ['NOT owl', { model: 'sum' }, ['noPositiveTerm']],
  ['owl OR fox', { model: 'cosine' }, ['structureIgnored']],
  ['owl^2 OR^3 fox', { model: 'paice' }, ['ownPIgnored', 'weightsByProduct']],
  ['owl^2 OR fox', { model: 'boolean' }, ['weightsIgnored']],
  ['owl^2 OR^3 fox', {}, []],
])('%s with %o gives the notices %o', (query, options, codes) => {
  expect(search(indexTexts(['owl', 'fox']), query, options).notices.map(({ code }) => code)).toEqual(codes);
});

test.each([
  { p: 0.5 },
  { p: NaN },
  { p: '2' },
  { gammaAnd: 0.6 },
  { model: 'constructor' },
  { tf: 'tfidf' },
  { idf: 1 },
  { zones: { title: 11 } },
  { zones: { body: 2 } },
  { threshold: 2 },
  { limit: -1 },
  { limit: 1.5 },
  { gama: 0.5 },
])('refuses the options %o', (options) => {
  expect(() => search(indexTexts(['owl']), 'owl', options)).toThrow(RangeError);
});

test.each([
  [[{ text: 'owl' }], /no id/],
  [[{ id: 'a', body: 'owl' }], /“body”, but only title/],
  [[{ id: 'a', weights: new Map() }], /map each term/],
  [[{ id: 'a' }, { id: 'a' }], /Two documents/],
  [[{ id: '9' }, { id: '10' }, { id: 9 }], /Two documents have the id “9”/],
  [[{ id: 'a', text: 5 }], /not text/],
  [[{ id: 'a', weights: { owl: 1.5 } }], /“owl” in document “a” is 1.5/],
  [[{ id: 'a', counts: { owl: 0.5 } }], /whole/],
  [[{ id: 'a', weights: { owl: 1, Owl: 1 } }], /twice/],
  [
    [
      { id: 'a', weights: {} },
      { id: 'b', text: '' },
    ],
    /never a mix/,
  ],
])('refuses the documents %j', (list, message) => expect(buildIndex(list)).rejects.toThrow(message));

test('refuses an unknown language', () =>
  expect(buildIndex([], { language: 'xx' })).rejects.toThrow(RangeError));

test('a stop word that shares its stem with another word counts once in the norm', () => {
  const index = indexTexts(['like likely', 'like owl']);
  const { hits } = search(index, 'like', { model: 'cosine', tf: 'binary', idf: false });
  expect(hits.map(({ score }) => score.toFixed(6))).toEqual(
    [1, Math.SQRT1_2].map((score) => score.toFixed(6)),
  );
});
