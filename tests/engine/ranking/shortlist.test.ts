import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { gather } from '../../../src/engine/ranking/gather.ts';
import { documentsBetween, rank } from '../../../src/engine/ranking/rank.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/ranking/run.ts';
import { search } from '../../../src/engine/search.ts';
import { queries, queryText, scoring, unit, weighting, WORDS } from '../../support/arbitraries.ts';
import { referenceHits } from '../../support/reference.ts';

// A shortlist needs hundreds of documents, and words that are far apart in how common they are.
const SIZE = 600;
const ODDS = { the: 120, owl: 50, own: 20, fox: 10, hen: 3, elk: 1 };
const word = fc.oneof(
  ...Object.entries(ODDS).map(([each, weight]) => ({ arbitrary: fc.constant(each), weight })),
);
const text = fc.array(word, { maxLength: 4 }).map((words) => words.join(' '));
const numbered = (document) =>
  fc.sample(fc.noBias(document), SIZE).map((content, i) => ({ id: `d${i}`, ...content }));
const texts = numbered(fc.record({ title: text, abstract: text, text }));
const cells = (value) => fc.dictionary(word, value, { maxKeys: 4, noNullPrototype: true });

const positive = (node) => ({ ...node, not: false, operands: node.operands?.map(positive) });
const settings = fc
  .tuple(
    scoring(),
    weighting,
    fc.constantFrom(0, 0, 0, 0.0123, 0.3123),
    fc.constantFrom(0, 1, 3, 10, 20, Infinity),
  )
  .map(([model, weights, threshold, limit]) => ({ ...model, ...weights, threshold, limit }));

test('a search that passes documents over gives the hits and the total of scoring them one by one', () => {
  const index = indexDocuments(texts, { stemming: false });
  fc.assert(
    fc.property(queries().map(positive), settings, (query, options) => {
      const { profiles } = gather(index, queryText(query), options, options);
      fc.pre(profiles.documents.length < gather(index, queryText(query), options).profiles.documents.length);
      const expected = referenceHits(texts, query, options);
      const { hits, total } = search(index, queryText(query), options);
      expect(total).toBe(expected.length);
      expect(hits.map(({ id }) => id)).toEqual(expected.slice(0, options.limit).map(({ id }) => id));
      hits.forEach(({ score }, i) => expect(score).toBeCloseTo(expected[i].score, 10));
    }),
    { numRuns: fc.readConfigureGlobal().numRuns / 4 },
  );
});

/** From the ranking of every document, which search.test.ts holds to the one-by-one scores. */
function topOfWhole(index, query, options) {
  const whole = rank(gather(index, query, options), options);
  const { documents, profileOf } = documentsBetween(whole, 0, Math.min(options.limit, whole.total));
  const hits = [...documents].map((number, i) => ({ id: `d${number}`, score: whole.scores[profileOf[i]] }));
  return { hits, total: whole.total };
}

const label = fc.constantFrom(...WORDS).map((one) => ({ words: [one] }));

test.each([
  ['texts', texts, queries()],
  ['counts', numbered(fc.record({ counts: cells(fc.nat(5)) })), queries({ term: label })],
  ['weights', numbered(fc.record({ weights: cells(unit) })), queries({ term: label })],
])('on %s, it gives the top of the whole ranking to the last bit', (_, documents, query) => {
  const index = indexDocuments(documents);
  fc.assert(
    fc.property(fc.oneof(query, { arbitrary: query.map(positive), weight: 4 }), settings, (tree, options) => {
      const { hits, total } = search(index, queryText(tree), options);
      expect({ hits, total }).toEqual(topOfWhole(index, queryText(tree), options));
    }),
    { numRuns: fc.readConfigureGlobal().numRuns * 3 },
  );
});

test('with feedback, it gives the top of the whole ranking of the proposal', () => {
  const index = indexDocuments(texts);
  fc.assert(
    fc.property(queries().map(positive), settings, (tree, options) => {
      const { hits, total, proposal } = search(index, queryText(tree), { ...options, feedback: true });
      expect({ hits, total }).toEqual(topOfWhole(index, proposal.query, options));
    }),
  );
});

test('a weight so small that a term rounds to no score keeps its documents out of the total', () => {
  const index = indexDocuments(texts);
  const holders = texts.filter(({ title, abstract, text }) => /fox/.test(title + abstract + text));
  expect(search(index, 'fox OR the^0.000000000000001', { limit: 3 }).total).toBe(holders.length);
});

test('a common word that no shortlisted document has is not called unknown', () => {
  const index = indexDocuments(
    [...Array(400).fill('owl'), 'fox', 'fox', 'fox'].map((text, id) => ({ id: `${id}`, text })),
  );
  const options = { ...DEFAULT_SETTINGS, limit: 1 };
  expect(gather(index, 'fox OR owl', options, options).passedOver).toBe(400);
  expect(search(index, 'fox OR owl', options)).toMatchObject({
    hits: [{ id: '400' }],
    total: 403,
    notices: [],
  });
});
