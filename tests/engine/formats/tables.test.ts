import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { documentsOf, failureOf, fixture, noticesOf, read } from './support.ts';

const TABLE = [
  ['id', 'title', 'text'],
  ['007', 'Night hunters', 'The owl hunts at night, near the café.'],
  ['8', 'Old growth', 'A forest called "old"; it shelters hawks.'],
  ['d3', 'River fish', 'Trout swim upstream.'],
];
const DOCUMENTS = TABLE.slice(1).map(([id, title, text]) => ({ id, title, text }));

const MATRIX = [
  ['', 'owl', 'forest', 'café'],
  ['d1', '0.5', '0.25', ''],
  ['d2', '1', '0', '0.75'],
  ['d3', '', '0.125', '0.3'],
];
const WEIGHTS = [
  { id: 'd1', weights: { owl: 0.5, forest: 0.25, café: 0 } },
  { id: 'd2', weights: { owl: 1, café: 0.75 } },
  { id: 'd3', weights: { forest: 0.125, café: 0.3 } },
];

const csv = (rows, config = {}) => Papa.unparse(rows, { newline: '\n', ...config });
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const mapCells = (rows, change) => rows.map((row) => row.map(change));

const SAVINGS = {
  commas: csv,
  semicolons: (rows) => csv(rows, { delimiter: ';' }),
  tabs: (rows) => csv(rows, { delimiter: '\t' }),
  bars: (rows) => csv(rows, { delimiter: '|' }),
  'a stated separator': (rows) => `sep=;\n${csv(rows, { delimiter: ';' })}`,
  'every cell quoted': (rows) => csv(rows, { quotes: true }),
  'a space after each comma': (rows) => csv(rows, { delimiter: ', ', quotes: true }),
  'a separator at the end of each line': (rows) => csv(rows.map((row) => [...row, ''])),
  'Windows line ends': (rows) => csv(rows, { newline: '\r\n' }),
  'old Mac line ends': (rows) => csv(rows, { newline: '\r' }),
  'a byte order mark': (rows) => `\ufeff${csv(rows)}`,
  'Windows-1252': (rows) => createSinglebyteEncoder('windows-1252')(csv(rows)),
  'UTF-16': (rows) => utf16(csv(rows, { delimiter: '\t' })),
  'big-endian UTF-16': (rows) => utf16(csv(rows)).swap16(),
  'title rows': (rows) => `Woodland, week 3\nExported,2024\n\n${csv(rows)}`,
  'padded title rows': (rows) =>
    csv([['Woodland', '', '', ''], ['', '', '', ''], ...rows], { delimiter: ';' }),
  'a note below': (rows) => `${csv(rows)}\n\nSource: notes from the course`,
  'empty rows': (rows) => csv(rows.flatMap((row) => [row, [''], row.map(() => '')])),
  'an empty first column': (rows) => csv(rows.map((row) => ['', ...row])),
  'a repeated header': (rows) => csv(rows.toSpliced(2, 0, rows[0])),
  'a Markdown table': (rows) =>
    rows
      .toSpliced(
        1,
        0,
        rows[0].map(() => '---'),
      )
      .map((row) => `| ${row.join(' | ')} |`)
      .join('\n'),
  'a code block': (rows) => `\`\`\`csv\n${csv(rows)}\n\`\`\`\n`,
};

describe.each(['data.csv', 'paste'])('in %s', (name) => {
  test.each(Object.entries(SAVINGS))('a table and a matrix are the same with %s', async (_, save) => {
    expect(await documentsOf({ [name]: save(TABLE) })).toEqual(DOCUMENTS);
    expect(await documentsOf({ [name]: save(MATRIX) })).toEqual(WEIGHTS);
  });
});

describe('a table of documents', () => {
  test.each([
    [' ID ', 'TITLE', 'Text'],
    ['doc_id', 'Títol', 'Contingut'],
    ['Номер', 'Название', 'Текст'],
    ['Kennung', 'Überschrift', 'Kommentar'],
  ])('can be headed %s, %s, %s', async (...headings) => {
    expect(await documentsOf({ 'a.csv': csv([headings, ...TABLE.slice(1)]) })).toEqual(DOCUMENTS);
  });

  test('can have no header', async () => {
    expect(await documentsOf({ 'a.csv': csv(TABLE.slice(1)) })).toEqual(DOCUMENTS);
  });

  test('is found behind a workbook’s cover sheet', async () => {
    const imported = await read({ 'a.xlsx': fixture('documents.xlsx') });
    expect(imported.documents).toEqual(DOCUMENTS);
    expect(noticesOf(imported)).toEqual(['sheetLeftOut', 'rowOutsideTable:1']);
  });

  test('reports its columns, and takes others', async () => {
    const files = { 'a.csv': csv(TABLE) };
    const table = {
      as: 'documents',
      headers: TABLE[0],
      columns: { id: 0, title: 1, text: 2 },
      transposed: false,
    };
    expect((await read(files)).files).toEqual([
      { name: 'a.csv', format: 'table', encoding: 'utf-8', documents: 3, topics: 0, judgments: 0, table },
    ]);
    const [first] = await documentsOf(files, { 'a.csv': { columns: { abstract: 1 } } });
    expect(first).toEqual({ id: '1', abstract: 'Night hunters' });
    expect((await failureOf(files, { 'a.csv': { columns: {} } })).code).toBe('noTextColumn');
  });

  test('keeps every broken row, and names its line', async () => {
    const imported = await read({
      'a.csv': 'id,text\na,"two\nlines"\nb,owl, barn\nc\n,fox\na,hen\nd,"unclosed\ne,last',
    });
    expect(imported.documents).toEqual([
      { id: 'a', text: 'two\nlines' },
      { id: 'b', text: 'owl, barn' },
      { id: 'c' },
      { id: '4', text: 'fox' },
      { id: 'a (2)', text: 'hen' },
      { id: 'd', text: '"unclosed' },
      { id: 'e', text: 'last' },
    ]);
    expect(noticesOf(imported)).toEqual([
      'strayQuote:8',
      'rowTooLong:4',
      'rowWithoutText:5',
      'idMade:6',
      'idRenamed:7',
    ]);
  });

  test.each([
    ['text,label\nthe owl hunts,1\nthe hawk dives,0', { id: '1', text: 'the owl hunts' }],
    ['id,title,year,cited\na,Owls,1990,3\nb,Hawks,1991,4', { id: 'a', title: 'Owls' }],
    ['text\nthe owl, at night\nthe hawk', { id: '1', text: 'the owl, at night' }],
    ['id,text\n="007",\'=owl', { id: '007', text: '=owl' }],
  ])('is read from %j', async (text, first) => {
    expect((await documentsOf({ 'a.csv': text }))[0]).toEqual(first);
  });
});

describe('a matrix', () => {
  const withCommas = mapCells(MATRIX, (cell) => cell.replace('.', ','));
  const withZeros = MATRIX.map((row, at) => row.map((cell) => cell || (at > 0 ? '0' : '')));

  test.each([
    ['decimal commas and semicolons', csv(withCommas, { delimiter: ';' })],
    ['quoted decimal commas', csv(withCommas)],
    ['its first tab trimmed off', csv(withCommas, { delimiter: '\t' }).trimStart()],
    ['spaces', withZeros.map((row) => row.join('   ')).join('\n')],
    ['percentages and dashes', 'doc;owl;forest;café\nd1;50%;25 %;-\nd2;100%;–;75%\nd3;-;12,5%;3E-1'],
    ['its ids last', csv(MATRIX.map(([id, ...cells]) => [...cells, id || 'doc']))],
    ['a column of remarks', csv(MATRIX.map((row, at) => [...row, at > 0 ? 'checked' : 'remark']))],
    ['a row of totals', csv([...MATRIX, ['Total', '1.5', '0.375', '1.05']])],
    ['formulas, in a workbook', fixture('matrix.xlsx')],
  ])('is the same with %s', async (_, content) => {
    expect(await documentsOf({ paste: content })).toEqual(WEIGHTS);
  });

  test('can have its documents in columns', async () => {
    const files = { paste: csv(MATRIX[0].map((_, column) => MATRIX.map((row) => row[column]))) };
    expect(noticesOf(await read(files))).toEqual(['matrixLooksTransposed']);
    expect(await documentsOf(files, { paste: { transposed: true } })).toEqual(WEIGHTS);
  });

  test('in Windows-1251 is Russian', async () => {
    const imported = await read({
      'a.csv': createSinglebyteEncoder('windows-1251')(';сова;лес\r\nд1;0,5;1\r\n'),
    });
    expect(imported).toMatchObject({
      documents: [{ id: 'д1', weights: { сова: 0.5, лес: 1 } }],
      language: 'ru',
    });
  });

  test('holds counts when all cells are whole and one exceeds 1', async () => {
    expect(await documentsOf({ paste: ';owl;fox\nd1;1 200;0' })).toEqual([
      { id: 'd1', counts: { owl: 1200, fox: 0 } },
    ]);
    expect(await documentsOf({ paste: ';owl;fox\nd1;1;0' })).toEqual([
      { id: 'd1', weights: { owl: 1, fox: 0 } },
    ]);
  });

  test('takes any word as a term, in the order of the columns', async () => {
    const terms = ['text', 'query', '__proto__', 'constructor', 'title'];
    const [{ id, weights }] = await documentsOf({ 'a.csv': `id,${terms}\n__proto__,0,1,0.5,0,1` });
    expect([id, Object.keys(weights), Object.values(weights)]).toEqual([
      '__proto__',
      terms,
      [0, 1, 0.5, 0, 1],
    ]);
  });

  test.each([
    ['doc,owl,fox\nd1,0.5,0\nd2,0,2', 'cellOutOfRange', { line: 3, id: 'd2', term: 'fox', value: 2 }],
    ['doc,owl,fox\nd1,3,-1', 'cellOutOfRange', { term: 'fox', value: -1 }],
    ['doc,owl,fox\nd1,0.5,n/a', 'cellNotNumber', { line: 2, term: 'fox', value: 'n/a' }],
    ['doc;owl;fox\nd1;3;1,000', 'cellAmbiguous', { value: '1,000' }],
    ['doc,owl,fox\nd1,0,5,0,2', 'matrixRowTooLong', { line: 2 }],
    ['d1,0.5,0.2\nd2,1,0', 'matrixNeedsHeadings', { line: 1 }],
    ['doc,Barn owl,barn  OWL\nd1,1,0', 'matrixTermRepeated', { term: 'barn OWL', other: 'Barn owl' }],
    [fixture('matrix-error.xlsx'), 'cellNotNumber', { line: 5, id: 'd2', value: '#DIV/0!' }],
  ])('names the cause of mistake %#, and can be read another way', async (content, code, values) => {
    expect(await failureOf({ m: content })).toMatchObject({
      code,
      values,
      files: [{ name: 'm', table: { as: 'matrix' } }],
    });
  });

  test('cannot join texts, nor weights join counts', async () => {
    const weights = csv(MATRIX);
    expect(await failureOf({ weights, texts: csv(TABLE) })).toMatchObject({
      code: 'textsWithMatrix',
      values: { file: 'texts', other: 'weights' },
    });
    expect((await failureOf({ weights, counts: ',owl\nd9,3' })).code).toBe('weightsWithCounts');
  });
});
