import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { expect, test } from 'vitest';
import { documentsOf, noticesOf, read } from './support.ts';

const textsOf = async (files, choices?) => (await documentsOf(files, choices)).map(({ text }) => text);

test('one file is split by paragraph, or as chosen', async () => {
  const files = { 'a.txt': '\nThe owl\r\nhunts.\r\n \r\nThe hawk dives.\n' };
  expect(await documentsOf(files)).toEqual([
    { id: '1', text: 'The owl\nhunts.' },
    { id: '2', text: 'The hawk dives.' },
  ]);
  expect(await textsOf(files, { 'a.txt': { split: 'line' } })).toEqual([
    'The owl',
    'hunts.',
    'The hawk dives.',
  ]);
  expect(await textsOf(files, { 'a.txt': { split: 'whole' } })).toHaveLength(1);
});

test('several files are one document each', async () => {
  expect(await documentsOf({ 'owl.txt': 'One.\n\nTwo.', 'notes/hawk.md': '# Hawks\n\nThey dive.' })).toEqual([
    { id: 'owl', text: 'One.\n\nTwo.' },
    { id: 'hawk', title: 'Hawks', text: 'They dive.' },
  ]);
});

test.each([
  'Owls hunt at night, mostly.\nHawks hunt by day, mostly.',
  'Title, author, and date are fields.\nSo is the abstract, of course.\nThat is all.',
  'Chapter 1\nChapter 2',
  'Shopping list\napples 3\npears 4',
  '[1] Owls, 1983\n[2] Hawks, 1988',
  'BM25 ranks documents.\n{So} does cosine.',
])('%j is prose, one document to a line', async (paste) => {
  expect(await textsOf({ paste: `${paste}\n\n` })).toEqual(paste.split('\n'));
});

test('a choice of split reads a table as text', async () => {
  expect(await textsOf({ 'a.csv': 'id,text\n1,owl' }, { 'a.csv': { split: 'line' } })).toEqual([
    'id,text',
    '1,owl',
  ]);
});

test('an accent that comes late still makes the file UTF-8', async () => {
  expect((await textsOf({ paste: `${'plain words '.repeat(50_000)}\ncafé` })).at(-1)).toBe('café');
});

test('Windows-1252 is not Latin-1, and the encoding can be chosen', async () => {
  const text = 'The café’s “special” costs 5 €.';
  const files = { paste: createSinglebyteEncoder('windows-1252')(text) };
  expect(await textsOf(files)).toEqual([text]);
  expect(noticesOf(await read(files, { paste: { encoding: 'utf-8' } }))).toEqual(['textGarbled:1']);
});

test.each([
  ['windows-1252', 'río', 'windows-1251'],
  ['windows-1251', 'сова', 'windows-1252'],
])('%s text “%s” read as %s gets a notice', async (saved, word, encoding) => {
  const paste = createSinglebyteEncoder(saved)(`owl\n${word}`);
  expect(noticesOf(await read({ paste }, { paste: { encoding } }))).toEqual(['textGarbled:2']);
});

test.each([
  ['en', 'The owl lives in the forest and hunts at night.'],
  ['en', 'owl forest die hard'],
  ['ru', 'Сова живёт в лесу.'],
  ['ca', 'El mussol viu amb els seus polls al bosc i caça quan és de nit.'],
  ['es', 'El búho vive en el bosque y caza por la noche con sus crías.'],
  ['fr', 'Le hibou vit dans la forêt et il chasse avec ses petits.'],
  ['de', 'Die Eule lebt in dem Wald und jagt bei Nacht.'],
])('%s is proposed for “%s”', async (language, paste) => {
  expect((await read({ paste })).language).toBe(language);
});
