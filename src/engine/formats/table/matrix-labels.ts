import { excerpt, shareOf } from '../lines.ts';
import { isNumber, parseNumber } from '../numbers.ts';
import type { Reading } from '../reading.ts';
import { hasRole } from '../roles.ts';
import { isTextColumn } from './layout.ts';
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

/** The column that labels the rows is the first, unless that holds values. It is −1 when there is none. */
function labelColumn(headings: string[], sample: Row[], reading: Reading) {
  const first = headings.findIndex((heading, at) => heading || columnOf(sample, at).length > 0);
  const corner = headings[first];
  const cells = columnOf(sample, first);
  if (!corner || namesLabels(corner) || shareOf(cells, isNumber) < 0.5) return first;
  const named = headings.findIndex(
    (heading, at) => namesLabels(heading) && !columnOf(sample, at).every(isNumber),
  );
  if (named >= 0 || cells.length <= 2 || !areSerial(cells)) return named;
  reading.note('columnTakenAsIds', { heading: excerpt(corner) });
  return first;
}

/** Which column labels the rows, and which columns hold values. */
export function matrixColumns(headings: string[], line: number, body: Row[], reading: Reading) {
  const sample = body.slice(0, SAMPLE_ROWS);
  const label = labelColumn(headings, sample, reading);
  const values = [...headings.keys()].filter((at) => {
    const heading = headings[at]!;
    if (!heading || at === label) return false;
    const isText = isTextColumn(heading, columnOf(sample, at));
    if (isText) reading.note('matrixColumnLeftOut', { heading: excerpt(heading) });
    return !isText;
  });
  if (values.length === 0) throw reading.error('matrixWithoutNumbers');

  const terms = values.map((at) => headings[at]!);
  const areNumberedTerms =
    areSerial(terms) && label >= 0 && (!headings[label] || namesLabels(headings[label]));
  if (terms.every(isNumber) && !areNumberedTerms) throw reading.error('matrixNeedsHeadings', { line });

  for (const row of body) {
    const stray = row.cells.find((cell, at) => cell && at !== label && !headings[at]);
    if (stray) throw reading.error('matrixRowTooLong', { line: row.line, value: excerpt(stray) });
    if (row.cells.length <= values.at(-1)!) reading.note('matrixRowShort', { line: row.line });
  }
  return { label, values };
}
