import { strFromU8, strToU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import type { Reading } from '../reading.ts';
import { layoutOf } from './layout.ts';
import { readTable } from './read-table.ts';
import { SAMPLE_ROWS, hasContent } from './rows.ts';

const MOST_CELLS = 50_000_000;

function textOf(cell: unknown) {
  if (cell instanceof Date) return (cell.toJSON() ?? '').replace('T00:00:00.000Z', '');
  // A spreadsheet shows 15 digits, which hides the noise in a sum such as 0.1 + 0.2.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return typeof cell === 'string' || typeof cell === 'boolean'
    ? String(cell).replace(/\r\n?/g, '\n').trim()
    : '';
}

/** The library reads an error such as #DIV/0!, and a formula never calculated, as empty: 0 in a matrix. */
const showErrors = (sheet: string) =>
  sheet
    .replaceAll(' t="e"', ' t="str"')
    .replace(
      /<c (r="\w+")[^<>]*><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      (cell, place: string, formula: string) =>
        cell.includes('t="str"') ? cell : `<c ${place} t="str"><v>=${formula}</v></c>`,
    );

/** The library fills the rectangle up to the last row and column in use, so one far cell could exhaust memory. */
function checkArea(sheet: string, reading: Reading) {
  let [rows, columns] = [0, 0];
  for (const [, place = '', isEmpty] of sheet.matchAll(
    /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)??r=["']([^"']*)["'](?:[^<>/]*(\/))?/g,
  )) {
    const [, letters = '', row] = /^([A-Z]{0,3})(\d{1,7})$/.exec(place) ?? [];
    if (!row) throw reading.error('workbookBroken');
    if (isEmpty || !letters) continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0),
    );
    if (rows * columns > MOST_CELLS) throw reading.error('sheetTooLarge', { cell: place, limit: MOST_CELLS });
  }
}

/** The parts are packed without compression, or the library would start workers to inflate a large sheet. */
function repack(parts: Record<string, Uint8Array>, reading: Reading) {
  for (const path of Object.keys(parts).filter((path) => /worksheets\/[^/]+\.xml$/.test(path))) {
    const sheet = strFromU8(parts[path]!);
    checkArea(sheet, reading);
    parts[path] = strToU8(showErrors(sheet));
  }
  return zipSync(parts, { level: 0 });
}

/** Reads the first sheet that is clearly a table, since a cover sheet often comes before it. */
export async function readXlsx(parts: Record<string, Uint8Array>, reading: Reading) {
  const workbook = await readWorkbook(repack(parts, reading)).catch(() => {
    throw reading.error('workbookBroken');
  });
  const sheets = workbook
    .map(({ sheet, data }) => ({
      sheet,
      rows: data
        .map((row, at) => ({ line: at + 1, cells: row.map(textOf) }))
        .filter(({ cells }) => hasContent(cells)),
    }))
    .filter(({ rows }) => rows.length > 0);
  const read =
    sheets.find(({ rows }) => layoutOf(rows.slice(0, SAMPLE_ROWS), reading.name).isClear) ?? sheets[0];
  if (!read) throw reading.error('fileIsEmpty');
  for (const { sheet } of sheets)
    if (sheet !== read.sheet) reading.note('sheetLeftOut', { sheet, read: read.sheet });
  readTable(read.rows, reading);
}
