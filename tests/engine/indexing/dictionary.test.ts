import { expect, test } from 'vitest';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { dictionaryOf, formsOfTerms, stopTerms } from '../../../src/engine/indexing/dictionary.ts';
import { termMatcher } from '../../../src/engine/indexing/matching.ts';
import { positionsIn } from '../../../src/engine/indexing/positions.ts';
import { bagOf, traceText } from '../../../src/engine/text/trace.ts';

const index = indexDocuments([
  { id: 'a', title: 'The owl', text: 'Owls like the library, and the owl hunts.' },
  { id: 'b', text: 'The libraries café' },
  { id: 'c', text: 'the' },
]);
const { terms, analyser } = index.vocabulary;
const listed = (order, search = '') =>
  [...dictionaryOf(index, order, search)].map((term) => terms[term]).join(' ');

test.each([
  ['az', 'and cafe hunt librari like owl the'],
  ['za', 'the owl like librari hunt cafe and'],
  ['common', 'the librari and cafe hunt like owl'],
  ['rare', 'and cafe hunt like owl librari the'],
])('the dictionary in the order %s', (order, expected) => expect(listed(order)).toBe(expected));

test.each([
  ['LI', 'librari like'],
  ['library', 'librari'],
  ['librarie', 'librari'],
  ['hunting', 'hunt'],
  ['café', 'cafe'],
  ['ow*', 'owl'],
  ['constructor', ''],
])('a search for %s', (search, expected) => expect(listed('az', search)).toBe(expected));

test('a term knows its words, and whether a stop word is among them', () => {
  const owl = terms.indexOf('owl');
  expect(formsOfTerms(index, [owl]).get(owl)).toEqual(['owl', 'owls']);
  expect(terms.filter((_, term) => stopTerms(index)[term]).sort()).toEqual(['and', 'like', 'the']);
});

test('a term may come from a stop word and from another word', () => {
  expect([...stopTerms(indexDocuments([{ id: 'a', text: 'it its owl' }]))]).toEqual([1, 0]);
});

test('positions count from 1 in each zone', () => {
  expect(positionsIn(index, termMatcher(index, terms.indexOf('owl')), 0)).toEqual([
    { zone: 'title', length: 2, positions: [2] },
    { zone: 'text', length: 8, positions: [1, 7] },
  ]);
});

test('a text is traced token by token into a bag of terms', () => {
  const tokens = traceText('The Owls, the owl—café!', analyser);
  expect(tokens.map((token) => Object.values(token))).toEqual([
    [1, 'The', '', 'the', true, 'the'],
    [2, 'Owls', ',', 'owls', false, 'owl'],
    [3, 'the', '', 'the', true, 'the'],
    [4, 'owl', '—', 'owl', false, 'owl'],
    [5, 'café', '!', 'café', false, 'cafe'],
  ]);
  expect(bagOf(tokens).map(({ term, count }) => `${term} ${count}`)).toEqual(['owl 2', 'cafe 1', 'the 2']);
});
