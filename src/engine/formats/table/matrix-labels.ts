import { ZONES } from '../../collection.ts';
import { excerpt } from '../lines.ts';
import { isNumber, parseNumber } from '../numbers.ts';
import type { Reading } from '../reading.ts';
import { hasRole } from '../roles.ts';
import { isWordy } from './layout.ts';
import { type Row, SAMPLE_ROWS, columnOf, extentOf } from './rows.ts';

const namesLabels = (heading: string) => hasRole(heading, 'id', 'term');

/** 1, 2, 5 number things; 0.4, 0, 3 are values. */
function areSerial(cells: string[]) {
  const numbers = cells.map((cell) => parseNumber(cell) ?? NaN);
  return numbers.every((number, at) => Number.isInteger(number) && number > (numbers[at - 1] ?? 0));
}

/** R, and a paste whose first tab was trimmed, give the column of labels no cell in the header. */
export function headingsOf(header: Row, body: Row[]) {
  const { cells } = header;
  const isShort =
    body.every((row) => row.cells.length > cells.length) && body.some((row) => extentOf(row) > cells.length);
  return isShort && cells[0] && !namesLabels(cells[0]) ? ['', ...cells] : cells;
}

/** Which column labels the rows, if any does, and which columns hold values. */
export function matrixColumns(headings: string[], line: number, body: Row[], reading: Reading) {
  const sample = body.slice(0, SAMPLE_ROWS);
  const first = headings.findIndex((heading, at) => heading || columnOf(sample, at).length > 0);
  const corner = headings[first] ?? '';
  const labels = columnOf(sample, first);
  const isLabelled =
    !corner || namesLabels(corner) || !labels.every(isNumber) || (labels.length > 2 && areSerial(labels));

  const values = [...headings.keys()].filter((at) => {
    const heading = headings[at]!;
    if (!heading || (isLabelled && at === first)) return false;
    const isText = hasRole(heading, ...ZONES) && isWordy(columnOf(sample, at));
    if (isText) reading.note('matrixColumnLeftOut', { heading });
    return !isText;
  });

  const terms = values.map((at) => headings[at]!);
  if (terms.every(isNumber) && !(areSerial(terms) && !/\d/.test(corner)))
    throw reading.error('matrixNeedsHeadings', { line });

  for (const row of body) {
    const stray = row.cells.find((cell, at) => cell && at !== first && !headings[at]);
    if (stray) throw reading.error('matrixRowTooLong', { line: row.line, value: excerpt(stray) });
    if (row.cells.length <= values.at(-1)!) reading.note('matrixRowShort', { line: row.line });
  }
  return { label: isLabelled ? first : undefined, values };
}
