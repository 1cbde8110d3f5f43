import readWorkbook from 'read-excel-file/universal';
import type { Reading } from '../reading.ts';
import { layoutOf } from './layout.ts';
import { readTable } from './read-table.ts';
import { SAMPLE_ROWS, hasContent } from './rows.ts';

function textOf(cell: unknown) {
  if (cell instanceof Date) return (cell.toJSON() ?? '').replace('T00:00:00.000Z', '');
  // A spreadsheet shows 15 digits, which hides the noise in a sum such as 0.1 + 0.2.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return typeof cell === 'string' || typeof cell === 'boolean'
    ? String(cell).replace(/\r\n?/g, '\n').trim()
    : '';
}

/** Reads the first sheet that is clearly a table, since a cover sheet often comes before it. */
export async function readXlsx(bytes: Uint8Array, reading: Reading) {
  const workbook = await readWorkbook(bytes).catch(() => {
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
