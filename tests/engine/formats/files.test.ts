import { gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../src/engine/formats/limits.ts';
import { readFiles } from '../../../src/engine/formats/read-files.ts';
import { bytesOf, documentsOf, failureOf, fixture, noticesOf, read, tarOf } from './support.ts';

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])));
const hex = (digits) => Buffer.from(digits, 'hex');
const namesOf = ({ files }) => files.map(({ name }) => name);

describe('archives', () => {
  const members = {
    'a/d10.txt': 'hawk',
    'a/d2.txt.gz': gzipSync('owl'),
    'a/.DS_Store': '\0\0\0',
    '__MACOSX/a/._d10.txt': '\0\0\0',
  };

  test.each([
    ['zip', zipOf(members)],
    ['tar', tarOf(members)],
    ['tgz', gzipSync(tarOf(members))],
  ])('a %s gives its files in order, without clutter', async (_, archive) => {
    const imported = await read({ archive });
    expect(imported).toMatchObject({
      documents: [
        { id: 'd2', text: 'owl' },
        { id: 'd10', text: 'hawk' },
      ],
      notices: [],
    });
    expect(namesOf(imported)).toEqual(['a/d2.txt', 'a/d10.txt']);
  });

  test.each([
    ['L', 'long.txt\0'],
    ['x', '17 path=long.txt\n'],
  ])('a tar entry of type %s names the next file', async (type, entry) => {
    expect(
      namesOf(await read({ tar: Buffer.concat([tarOf({ entry }, type), tarOf({ short: 'owl' })]) })),
    ).toEqual(['long.txt']);
  });

  test('files of one name are told apart, and each takes its own choices', async () => {
    const files = { 'a.txt': 'owl', zip: zipOf({ 'a.txt': 'fox\nhen' }) };
    expect(namesOf(await read(files))).toEqual(['a.txt', 'a.txt (2)']);
    expect(await documentsOf(files, { 'a.txt (2)': { split: 'line' } })).toHaveLength(3);
  });

  test.each([zipOf, tarOf, ({ text }) => gzipSync(text)])(
    'one that is cut short is refused (%#)',
    async (pack) => {
      const archive = pack({ text: Array.from({ length: 2000 }, (_, at) => at).join() });
      expect((await failureOf({ archive: archive.subarray(0, archive.length / 2) })).code).toBe(
        'archiveBroken',
      );
    },
  );

  test('a collection’s README is not one of its documents', async () => {
    const imported = await read({ README: 'About owls.', 'a.all': '.I 1\n.W\nowl' });
    expect([imported.documents.length, noticesOf(imported)]).toEqual([1, ['fileIsCompanion']]);
  });
});

test.each([
  ['a.pdf', '%PDF-1.7\n', 'fileIsPdf'],
  ['a.docx', zipOf({ 'word/document.xml': '<w/>' }), 'fileIsWord'],
  ['a.doc', hex('d0cf11e0a1b11ae1'), 'fileIsWord'],
  ['a.rtf', '{\\rtf1 owl}', 'fileIsWord'],
  ['a.xls', hex('d0cf11e0a1b11ae1'), 'fileIsOtherSpreadsheet'],
  ['a.ods', zipOf({ mimetype: '', 'META-INF/manifest.xml': '' }), 'fileIsOtherSpreadsheet'],
  ['a.xlsx', zipOf({ 'xl/workbook.xml': '<' }), 'workbookBroken'],
  ['a.txt', hex('89504e470d0a1a0a'), 'fileIsImage'],
  ['a.jpg', hex('ffd8ffe0'), 'fileIsImage'],
  ['a.7z', hex('377abcaf271c'), 'fileIsOtherArchive'],
  ['a.csv', '<!DOCTYPE html>\n<html>', 'fileIsWebPage'],
  ['a.bib', '@article{owl,\n title = {Owls}}', 'fileIsOtherReferences'],
  ['a.json', '{ "softboolLesson": 1, "steps": [{ "title": "Owls", "text": "They hunt." }] }', 'fileIsLesson'],
  ['a.json', '{ "seed": "7", "softboolAnswers": 1 }', 'fileIsAnswers'],
  ['a.run', '1 Q0 a 1 0.9 run\n1 Q0 b 2 0.8 run\n', 'fileIsRun'],
  ['a.bin', hex('000102030400'), 'fileIsBinary'],
  ['a.txt', ' \n', 'fileIsEmpty'],
])('%s is an error alone, and a notice among others (%#)', async (file, content, code) => {
  expect(await failureOf({ [file]: content })).toMatchObject({ code, values: { file } });
  expect(await read({ [file]: content, good: 'owl' })).toMatchObject({
    documents: [{ text: 'owl' }],
    notices: [{ code, values: { file } }],
  });
});

test('no files are an error', async () => {
  expect((await failureOf({})).code).toBe('noFiles');
});

describe('limits', () => {
  test('bytes are counted over all files', async () => {
    const half = { name: 'half', bytes: new Uint8Array(LIMITS.bytes / 2 + 1) };
    await expect(readFiles([half, half])).rejects.toThrow('256 MB');
  });

  test('a gzip file that unpacks past the limit is refused, even among good files', async () => {
    const large = Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20, 'a'))));
    expect(await failureOf({ good: 'owl', large })).toMatchObject({
      code: 'importTooLarge',
      values: { file: 'large' },
    });
  });

  test('a zip file is refused by the sizes that it states', async () => {
    const large = Buffer.from(zipSync({ a: new Uint8Array(300_000) }, { level: 0 }));
    large.writeUInt32LE(LIMITS.bytes + 1, large.lastIndexOf('PK\x01\x02') + 24);
    expect((await failureOf({ large })).code).toBe('importTooLarge');
  });

  test.each([
    ['a.txt', ''],
    ['a.csv', 'text\n'],
  ])('%s cannot have a million and one documents', async (name, header) => {
    expect((await failureOf({ [name]: header + 'owl\n'.repeat(1_000_001) })).message).toContain(
      '1,000,000 documents',
    );
  });

  test('a stray cell at the far corner of a sheet is named', async () => {
    const parts = unzipSync(fixture('matrix.xlsx'));
    const sheet = 'xl/worksheets/sheet1.xml';
    const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    const book = zipOf({
      ...parts,
      [sheet]: Buffer.from(parts[sheet]).toString().replace('</sheetData>', stray),
    });
    expect(await failureOf({ book })).toMatchObject({
      code: 'sheetTooLarge',
      values: { cell: 'XFD1048576' },
    });
  });
});

test.each(['{"text": "owl"}\n', 'owl\n'])('progress rises to 1 within one file of %j', async (line) => {
  const fractions = [];
  await readFiles([{ name: 'a', bytes: bytesOf(line.repeat(20_000)) }], {
    onProgress: (fraction) => fractions.push(fraction),
  });
  expect(fractions.length).toBeGreaterThan(5);
  expect(fractions).toEqual(fractions.toSorted());
  expect(fractions.at(-1)).toBe(1);
});
