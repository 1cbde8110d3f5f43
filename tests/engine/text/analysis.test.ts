import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import snowball from 'snowball-stemmers';
import { expect, test } from 'vitest';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { completions, nearestWords } from '../../../src/engine/indexing/suggest.ts';
import { textAnalyser } from '../../../src/engine/text/analyser.ts';
import { tokenise } from '../../../src/engine/text/tokens.ts';
import { indexTexts, matches } from '../../support/engine.ts';

test.each([
  ['C++11, F# and a+b', ['c++', '11', 'f#', 'and', 'a', 'b']],
  ['ﬁne ＡＢＣ Straße ΟΔΟΣ', ['fine', 'abc', 'strasse', 'οδοσ']],
  ['COL·LEGI a·b', ['col·legi', 'a', 'b']],
  ['zero\u200bwidth', ['zerowidth']],
  ['東京タワーtower', ['東', '京', 'タ', 'ワ', 'ー', 'tower']],
  ['हिन्दी 𝐀𝐁 😀', ['हिन्दी', 'ab']],
  ['ЁЛКА и\u0306од', ['елка', 'йод']],
])('tokenises %s', (text, forms) => expect(tokenise(text).map(({ form }) => form)).toEqual(forms));

test('the index reads any text as the tokeniser does', () => {
  const awkward = fc.constantFrom(
    ...'aAcCl1 ·+#-ßſİıёЁеσςΣﬁ\u1100\u1161가图𝐀\u00ad\u0301\ud800',
    'abcdefghijk',
  );
  const text = fc.string({
    unit: fc.oneof(
      { arbitrary: awkward, weight: 4 },
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
    ),
    size: 'large',
  });
  fc.assert(
    fc.property(fc.array(text, { maxLength: 4 }), (texts) => {
      const { stream, vocabulary } = indexTexts(texts, { stemming: false });
      const forms = texts.flatMap((each) => tokenise(each).map(({ form }) => form));
      expect(Array.from(stream.tokens, (form) => vocabulary.forms[form])).toEqual(forms);
    }),
  );
});

test('a text is read whole wherever its blocks end, and so is a word longer than a block', () => {
  const words = Array.from({ length: 9000 }, (_, i) => `w${i % 700}`.repeat(1 + (i % 5)));
  words.splice(4000, 0, 'x'.repeat(40_000));
  const { stream, vocabulary } = indexTexts([words.join(' ')], { stemming: false });
  expect(Array.from(stream.tokens, (form) => vocabulary.forms[form])).toEqual(words);
  expect(vocabulary.forms).toEqual([...new Set(words)]);
});

test('texts with far more words than the first one suggests are read whole', () => {
  const dense = 'a b '.repeat(10_000);
  const { stream, vocabulary } = indexTexts(['-'.repeat(5000), dense, dense], { stemming: false });
  expect(Array.from(stream.tokens, (form) => `${vocabulary.forms[form]} `).join('')).toBe(dense + dense);
});

test('English stems are those of the Snowball port that the other languages use', () => {
  const reference = snowball.newStemmer('english');
  const word = fc.tuple(
    fc.constantFrom('', 'gener', 'commun'),
    fc.string({ unit: fc.constantFrom(...'aeiouysdlngtbr'), minLength: 1, maxLength: 6 }),
    fc.constantFrom('', 'ing', 'ed', 'ies', 'ly', 'eed', 'ational', 'ness', 'ion'),
  );
  const { termOf } = textAnalyser({ language: 'en', stemming: true, stopWords: false });
  fc.assert(fc.property(word, (parts) => termOf(parts.join('')) === reference.stem(parts.join(''))));
});

test('offsets point into the original text', () => {
  const text = ' the har\u00adbour’s ﬁsh';
  expect(tokenise(text).map(({ start, end }) => text.slice(start, end))).toEqual([
    'the',
    'har\u00adbour',
    's',
    'ﬁsh',
  ]);
});

test.each([
  ['en', 'running owls', '"run owl"'],
  ['en', 'two cafés', 'cafe'],
  ['en', 'the élites', 'elite'],
  ['en', 'two résumés', 'resume'],
  ['pt', 'as informações', 'informacao'],
  ['ca', 'les informacions', 'informacio'],
  ['ca', 'la informacio', 'informació'],
  ['ca', 'una col·lecció', 'colleccio'],
  ['ca', 'una col·lecció', 'col·l*'],
  ['es', 'las informaciones', 'informacion'],
  ['fr', 'les élèves', 'eleve'],
  ['fr', 'un cœur', 'coeur'],
  ['de', 'die Häuser', 'haus'],
  ['de', 'die Straße', 'STRASSE'],
  ['en', 'les élèves', 'ele*'],
  ['en', 'the sea-level', 'sea-lev*'],
])('%s: "%s" is found by %s', (language, text, query) => {
  expect(matches(indexTexts([text, 'zzz'], { language }), query)).toEqual(['d1']);
});

test('truncation follows surface forms, not stems', () => {
  expect(matches(indexTexts(['library', 'libraries']), 'librari*')).toEqual(['d2']);
});

test('neither a phrase nor NEAR crosses a zone or a document', () => {
  const index = indexDocuments([
    { id: 'zones', title: 'red', abstract: 'fox', text: 'red' },
    { id: 'next', title: 'fox' },
  ]);
  expect(matches(index, '"red fox" OR red NEAR/5 fox')).toEqual([]);
});

test('a matrix term is its whole label', () => {
  const index = indexDocuments([
    { id: 'a', weights: JSON.parse('{"Red  Fox": 0.5, "__proto__": 1, "Sí": 1}') },
    { id: 'b', weights: { owls: 1, 'k-1': 1, si: 1, Café: 1 } },
  ]);
  const found = ['"red fox"', '"__proto__"', 'owl', 'K-1?', 'sí', 'si', 'cafe'].map((query) =>
    matches(index, query).join(),
  );
  expect(found).toEqual(['a', 'a', '', 'b', 'a', 'b', 'b']);
});

test('punctuation at the edge of a label counts where it tells labels apart', () => {
  const index = indexDocuments(
    ['A+', 'A-', 'A', 'B'].map((label) => ({ id: label, weights: { [label]: 1 } })),
  );
  expect(matches(index, 'A+ OR A-')).toEqual(['A+', 'A-']);
  expect(matches(index, 'A, OR B+')).toEqual(['A', 'B']);
});

test('suggestions come from the vocabulary, most used first, without stop words', () => {
  const index = indexTexts(['the thrush', 'the thicket', 'thickets and a thicket']);
  expect(completions(index, 'Th')).toEqual([
    { word: 'thicket', df: 2 },
    { word: 'thrush', df: 1 },
  ]);
  expect(nearestWords(index, 'trush')).toEqual([{ word: 'thrush', df: 1 }]);
});

test('the nearest words are all those within two slips', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abcqrсо1'), minLength: 3, maxLength: 6 });
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 1, size: 'large' }), word, (words, typed) => {
      const index = indexTexts([words.join(' ')], { stemming: false, stopWords: false });
      const found = nearestWords(index, typed, Infinity).map((each) => each.word);
      expect(found.sort()).toEqual(words.filter((each) => distance(each, typed) <= 2).sort());
    }),
  );
});
