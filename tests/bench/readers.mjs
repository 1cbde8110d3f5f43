// Times each reader through the library, on a small and a large corpus written out in its format.
import { gzipSync, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { readFiles } from '../../dist/lib/index.js';
import { documentsOf } from './peers/corpora.mjs';

const each = (write) => (documents) => documents.map(write).join('');
const jsonLines = each((document) => `${JSON.stringify(document)}\n`);
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function workbook(documents) {
  const cell = (column, row, text) =>
    `<c r="${column}${row}" t="inlineStr"><is><t>${escaped(text)}</t></is></c>`;
  const rows = [{ id: 'id', text: 'text' }, ...documents].map(
    ({ id, text }, i) => `<row r="${i + 1}">${cell('A', i + 1, id)}${cell('B', i + 1, text)}</row>`,
  );
  return zipSync({
    ...unzipSync(readFileSync('tests/fixtures/formats/matrix.xlsx')),
    'xl/worksheets/sheet1.xml': strToU8(`<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`),
  });
}

const COLUMNS = Array.from({ length: 50 }, (_, i) => i);
const matrix = (documents) =>
  `,${COLUMNS.map((i) => `term${i}`)}\n` +
  each(({ id, text }) => `d${id},${COLUMNS.map((i) => ((text.charCodeAt(i) || 0) % 10) / 10)}\n`)(documents);

const FORMATS = {
  'JSON Lines': ['a.jsonl', jsonLines],
  'JSON Lines, gzipped': ['a.jsonl.gz', (documents) => gzipSync(strToU8(jsonLines(documents)))],
  JSON: ['a.json', JSON.stringify],
  'Softbool file': ['a.json', (documents) => JSON.stringify({ softbool: 1, documents })],
  CSV: ['a.csv', Papa.unparse],
  'CSV matrix of 50 terms': ['a.csv', matrix],
  Workbook: ['a.xlsx', workbook],
  SMART: ['a.all', each(({ id, text }) => `.I ${id}\n.W\n ${text}\n`)],
  TREC: [
    'a.trec',
    each(({ id, text }) => `<DOC>\n<DOCNO>${id}</DOCNO>\n<TEXT>${escaped(text)}</TEXT>\n</DOC>\n`),
  ],
  RIS: ['a.ris', each(({ id, text }) => `TY  - JOUR\nID  - ${id}\nAB  - ${text}\nER  - \n\n`)],
  MEDLINE: ['a.nbib', each(({ id, text }) => `PMID- ${id}\nAB  - ${text}\n\n`)],
  'Plain text, by paragraph': ['a.txt', each(({ text }) => `${text}\n\n`)],
  'Zip of text files, 20,000 at most': [
    'a.zip',
    (documents) =>
      zipSync(
        Object.fromEntries(documents.slice(0, 20_000).map(({ id, text }) => [`${id}.txt`, strToU8(text)])),
      ),
  ],
};

async function timeReading(documents, [name, write]) {
  const content = write(documents);
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  const start = performance.now();
  const { length } = (await readFiles([{ name, bytes }])).documents;
  return `${Math.round(performance.now() - start)} ms${length === documents.length ? '' : ` for ${length}`}`;
}

if (!process.env.SOFTBOOL_DATA) console.log('Skipped: SOFTBOOL_DATA is not set.');
else {
  const onOneLine = ({ id, text }) => ({ id, text: text.replace(/\s+/g, ' ') });
  const [small, large] = [
    (await documentsOf('npl')).map(onOneLine),
    (await documentsOf('gcide')).map(onOneLine),
  ];
  console.log('| Reader | NPL | gcide |\n|---|---|---|');
  for (const [label, format] of Object.entries(FORMATS))
    console.log(`| ${label} | ${await timeReading(small, format)} | ${await timeReading(large, format)} |`);
}
