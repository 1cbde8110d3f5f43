import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import {
  conceptsOf,
  printConcepts,
  readSynonyms,
  withoutTerms,
  withTerms,
} from '../../../src/engine/query/concepts.ts';
import { parseQuery } from '../../../src/engine/query/parse.ts';
import { printQuery } from '../../../src/engine/query/print.ts';
import { conceptCounts } from '../../../src/engine/ranking/concept-counts.ts';
import { anyTerm, documents, termText, weight } from '../../support/arbitraries.ts';
import { errorOf, indexTexts, matches } from '../../support/engine.ts';
import { strictly } from '../../support/strict.ts';

const rowsOf = (query) => conceptsOf(parseQuery(query).tree);
const synonyms = (typed) => readSynonyms(typed, { language: 'en', matrix: false });

test.each(['a OR (b AND c)', 'a AND (b AND c)', 'a OR NOT b', 'NOT (a AND b)', 'NOT NOT a', '(a OR b) OR c'])(
  '%s is not rows of synonyms',
  (query) => expect(rowsOf(query)).toBeUndefined(),
);

test('an edit keeps the order, the weights and the p’s', () => {
  const rows = rowsOf('(a OR^3 b^0.5)^2 AND^5 c AND^5 NOT d^0.2');
  const edited = [
    withTerms(rows, 1, synonyms('e')),
    withTerms(rows, 'concept', synonyms('e, f')),
    withTerms(rows, 2, synonyms('e')),
    withoutTerms(rows, 0, 0),
    withoutTerms(rows, 0),
  ];
  expect(edited.map(printConcepts)).toEqual([
    '(a OR^3 b^0.5)^2 AND^5 (c OR e) AND^5 NOT d^0.2',
    '(a OR^3 b^0.5)^2 AND^5 c AND^5 (e OR f) AND^5 NOT d^0.2',
    '(a OR^3 b^0.5)^2 AND^5 c AND^5 NOT (d OR e)^0.2',
    'b AND^5 c AND^5 NOT d^0.2',
    'c AND^5 NOT d^0.2',
  ]);
});

test('rows can start from nothing and go back to it', () => {
  expect(printConcepts(withTerms(rowsOf(''), 'exclusion', synonyms('a')))).toBe('NOT a');
  expect(printConcepts(withoutTerms(rowsOf('a'), 0, 0))).toBe('');
});

test.each([
  ['owl, hawk; kite', ['owl', 'hawk', 'kite']],
  ['barn owl OR hawk*', ['"barn owl"', 'hawk*']],
  ['salt and pepper', ['"salt and pepper"']],
  ['"well, well", fox^0,5, title:hen', ['"well, well"', 'fox^0.5', 'title:hen']],
  [' , ', []],
])('typing %s', (typed, terms) => expect(synonyms(typed).map(printQuery)).toEqual(terms));

test.each([
  ['a AND b', 'notSynonyms'],
  ['NOT a', 'notSynonyms'],
  ['a^2 b', 'notSynonyms'],
  ['wom*n', 'foreignWildcard'],
  ['"owl', 'unclosedQuote'],
])('typing %s is refused', (typed, code) => expect(errorOf(() => synonyms(typed)).code).toBe(code));

test('each row has its hits and what is left, with the exclusions taken last', () => {
  const index = indexTexts(['x z', 'y z', 'x y z w', 'x', 'z w', 'z']);
  const query = 'NOT w AND (x OR y) AND v^0 AND z';
  expect(conceptCounts(strictly(index, query), rowsOf(query))).toEqual([
    { terms: [2], hits: 2, left: 2 },
    { terms: [3, 2], hits: 4, left: 4 },
    { terms: [undefined], hits: 0, left: 4 },
    { terms: [5], hits: 5, left: 3 },
  ]);
});

test('any query of this shape survives the builder, whose counts are those of search', () => {
  const row = fc
    .tuple(fc.boolean(), fc.array(fc.tuple(anyTerm, weight), { minLength: 1, maxLength: 3 }), weight)
    .map(([not, terms, q]) => {
      const body = `(${terms.map(([term, own]) => `${termText(term)}^${own}`).join(' OR ')})`;
      return { body, text: `${not ? 'NOT ' : ''}${body}^${q}` };
    });
  fc.assert(
    fc.property(documents, fc.array(row, { minLength: 1, maxLength: 4 }), (list, rows) => {
      const [index, query] = [indexDocuments(list), rows.map(({ text }) => text).join(' AND ')];
      expect(printConcepts(rowsOf(query))).toBe(printQuery(parseQuery(query).tree));
      const counts = conceptCounts(strictly(index, query), rowsOf(query));
      expect(counts.map(({ hits }) => hits)).toEqual(rows.map(({ body }) => matches(index, body).length));
      expect(Math.min(...counts.map(({ left }) => left))).toBe(matches(index, query).length);
    }),
  );
});
