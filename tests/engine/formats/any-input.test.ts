import fc from 'fast-check';
import { gzipSync, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { cellsOf, isText } from '../../../src/engine/collection.ts';
import { ENCODINGS } from '../../../src/engine/formats/types.ts';
import { SoftboolError } from '../../../src/engine/problems.ts';
import { bytesOf, documentsOf, fixture, read, tarOf } from './support.ts';

const TEXTS = [
  'id,title,text\n1,Owls,"They hunt, at night"\n2,Hawks,They dive\n',
  ';owl;fox\nd1;0,5;1\nd2;;0\n',
  'doc owl fox\nd1 3 1\nd2 0 2\n',
  'query-id\tcorpus-id\tscore\n1\t1\t1\n',
  '1 0 1 1\n1 0 2 0\n',
  '1 1 2\n1 2 -1\n',
  '.I 1\n.T\nOwls\n.W\nThey hunt\n.I 2\n.W\nHawks\n',
  "#q1= #and ('owl', 'fox');\n#endcoll;",
  '<DOC>\n<DOCNO>1</DOCNO>\n<TEXT>owl &#233;</TEXT></DOC>\n<top><num>1<title>Owls</top>',
  'TY  - JOUR\nTI  - Owls\nat night\nER  - \n',
  'PMID- 1\nTI  - Owls\n      at night\n',
  '{"_id": "1", "text": "owl"}\n{"_id": "2", "counts": {"owl": 2}}\n',
  '[{"id": 1, "weights": {"owl": 0.5}}]',
  '# Owls\n\nThey hunt.\n',
  new TextDecoder().decode(fixture('version-1.json')),
];
const PIECES = [
  ...'\n\r\t ,;|"\'{}[]<>#.-=0125\0é',
  '__proto__',
  'null',
  '1e999',
  'id',
  'text',
  'query',
  '\n.I',
  '\nER  -',
  '</doc>',
];

const edits = (inserted) => fc.array(fc.tuple(fc.nat(), fc.nat(8), inserted), { maxLength: 6 });
const edited = (items, changes) =>
  changes.reduce(
    (result, [at, removed, inserted]) => result.toSpliced(at % (result.length + 1), removed, ...inserted),
    [...items],
  );
const damaged = (texts) =>
  fc
    .tuple(fc.constantFrom(...texts), edits(fc.array(fc.constantFrom(...PIECES), { maxLength: 3 })))
    .map(([text, changes]) => edited(text, changes).join(''));

const text = fc.oneof(
  damaged(TEXTS),
  fc.array(fc.constantFrom(...PIECES), { maxLength: 40 }).map((pieces) => pieces.join('')),
);
const name = fc.constantFrom('paste', 'a.csv', 'a.md', 'a.json', 'a.jsonl', 'qrels', 'queries.tsv');
const column = fc.nat(4);
const choices = fc
  .record(
    {
      encoding: fc.constantFrom(...ENCODINGS),
      split: fc.constantFrom('paragraph', 'line', 'whole'),
      as: fc.constantFrom('documents', 'matrix'),
      columns: fc.record({ id: column, text: column }, { requiredKeys: [] }),
      transposed: fc.boolean(),
    },
    { requiredKeys: [] },
  )
  .chain((all) =>
    fc
      .subarray(Object.entries(all), { maxLength: Math.min(2, Object.keys(all).length) })
      .map(Object.fromEntries),
  );

/** A message is complete, ids differ, and cells are in range. */
async function expectResultOrClearError(files, chosen?) {
  const outcome = await read(files, chosen).catch((error) => {
    if (!(error instanceof SoftboolError)) throw error;
    return { documents: [], notices: [error] };
  });
  for (const { message } of outcome.notices) expect(message).not.toContain('undefined');
  const ids = outcome.documents.map(({ id }) => id);
  expect(new Set(ids.filter(Boolean)).size).toBe(ids.length);
  for (const row of outcome.documents.filter((document) => !isText(document))) {
    for (const cell of Object.values(cellsOf(row)))
      expect(cell >= 0 && (row.weights ? cell <= 1 : Number.isInteger(cell))).toBe(true);
  }
}

test('any mix of damaged text files ends in a result or a clear error', () =>
  fc.assert(
    fc.asyncProperty(fc.dictionary(name, text, { minKeys: 1, maxKeys: 3 }), (files) =>
      expectResultOrClearError(files),
    ),
  ));

test('so does any choice in the preview', () =>
  fc.assert(
    fc.asyncProperty(name, text, choices, (name, text, choices) =>
      expectResultOrClearError({ [name]: text }, { [name]: choices }),
    ),
  ));

test('so does a damaged archive or workbook', () => {
  const table = bytesOf(TEXTS[0]);
  const whole = fc.constantFrom(
    zipSync({ table }),
    gzipSync(table),
    tarOf({ table }),
    fixture('matrix.xlsx'),
    table,
  );
  return fc.assert(
    fc.asyncProperty(whole, edits(fc.uint8Array({ maxLength: 8 })), (bytes, changes) =>
      expectResultOrClearError({ file: edited(bytes, changes) }),
    ),
  );
});

test('so does a workbook with a damaged sheet', () => {
  const parts = unzipSync(fixture('matrix.xlsx'));
  const path = 'xl/worksheets/sheet1.xml';
  return fc.assert(
    fc.asyncProperty(damaged([new TextDecoder().decode(parts[path])]), (sheet) =>
      expectResultOrClearError({ book: zipSync({ ...parts, [path]: bytesOf(sheet) }) }),
    ),
  );
});

const delimiter = fc.constantFrom(',', ';', '\t');

test('any matrix of weights is read back', () => {
  const weight = fc.oneof(
    fc.constantFrom(0, 1),
    fc.nat(100).map((hundredths) => hundredths / 100),
  );
  const matrix = fc
    .integer({ min: 1, max: 5 })
    .chain((length) =>
      fc.array(fc.array(weight, { minLength: length, maxLength: length }), { minLength: 1 }),
    );
  return fc.assert(
    fc.asyncProperty(
      matrix,
      delimiter,
      fc.constantFrom('.', ','),
      fc.constantFrom('', 'doc'),
      fc.constantFrom('', 'd'),
      async (rows, delimiter, point, corner, prefix) => {
        const terms = ['owl', 'barn owl', 'query', 'text', 'fox'].slice(0, rows[0].length);
        const cells = rows.map((row, at) => [
          prefix + (at + 1),
          ...row.map((value) => String(value).replace('.', point)),
        ]);
        const documents = await documentsOf({
          paste: Papa.unparse([[corner, ...terms], ...cells], { delimiter }),
        });
        expect(documents.map(({ weights }) => terms.map((term) => weights[term] ?? 0))).toEqual(rows);
      },
    ),
  );
});

test('any table of texts is read back', () => {
  const words = fc
    .array(fc.constantFrom(' owl', ', ', '; ', '\t', '"', '\n', ' | ', ' 0.5', ' é'))
    .map((pieces) => `The${pieces.join('')} end`);
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(words, words), { minLength: 1 }),
      delimiter,
      async (rows, delimiter) => {
        const documents = rows.map(([title, text], at) => ({ id: `0${at}`, title, text }));
        expect(await documentsOf({ paste: Papa.unparse(documents, { delimiter, newline: '\n' }) })).toEqual(
          documents,
        );
      },
    ),
  );
});
