import { normaliseLabel } from '../../text/normalise.ts';
import { excerpt, tidy } from '../lines.ts';
import { parseNumber } from '../numbers.ts';
import type { Reading } from '../reading.ts';
import { headingsOf, matrixColumns } from './matrix-labels.ts';
import type { Row } from './rows.ts';

/** A row or a column of the matrix. */
interface Strip {
  label: string;
  line: number;
  at: number;
}

const MAYBE_THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const TOTAL_LABEL = /^((grand )?totale?s?|sum|suma|summe|итого|всего|сумма|Σ):?$/i;
const DOCUMENT_LABEL = /^(d|doc|document|д|док|документ)[ ._]?\d+$/i;

/** Takes off a last row or column that is called a total and adds up like one. */
function dropTotals(strips: Strip[], cellsOf: (strip: Strip) => (string | undefined)[], reading: Reading) {
  const last = strips.at(-1);
  if (!last || strips.length < 3 || !TOTAL_LABEL.test(last.label)) return;
  const sumOf = (strip: Strip) =>
    cellsOf(strip).reduce((sum, cell = '') => sum + (parseNumber(cell) ?? 0), 0);
  const others = strips.slice(0, -1).reduce((sum, strip) => sum + sumOf(strip), 0);
  if (Math.abs(sumOf(last) - others) > others / 100) return;
  strips.pop();
  reading.note('matrixTotalLeftOut', { line: last.line, label: last.label });
}

function checkTerms(terms: Strip[], reading: Reading) {
  const seen = new Map<string, string>();
  for (const { label, line } of terms) {
    const term = normaliseLabel(label);
    const other = seen.get(term);
    if (!term) throw reading.error('matrixTermMissing', { line });
    if (other) throw reading.error('matrixTermRepeated', { line, term: label, other });
    seen.set(term, label);
  }
}

export function readMatrix(header: Row, body: Row[], reading: Reading) {
  const transposed = reading.choices.transposed ?? false;
  const headers = headingsOf(header, body);
  const table = (reading.applied.table = { as: 'matrix', headers, columns: {}, transposed });
  const { label, values } = matrixColumns(headers, header.line, body, reading);
  if (label >= 0) table.columns = { id: label };

  const rows = body.map(({ cells, line }, at): Strip => ({ label: tidy(cells[label] ?? ''), line, at }));
  const columns = values.map((at): Strip => ({ label: tidy(headers[at]!), line: header.line, at }));
  dropTotals(rows, (row) => values.map((at) => body[row.at]!.cells[at]), reading);
  dropTotals(columns, (column) => rows.map(({ at }) => body[at]!.cells[column.at]), reading);
  const [documents, terms] = transposed ? [columns, rows] : [rows, columns];
  checkTerms(terms, reading);
  if (terms.every(({ label }) => DOCUMENT_LABEL.test(label))) reading.note('matrixLooksTransposed');

  const cellAt = (document: Strip, term: Strip) =>
    (transposed ? body[term.at]!.cells[document.at] : body[document.at]!.cells[term.at]) ?? '';
  const errorAt = (
    code: 'cellNotNumber' | 'cellOutOfRange' | 'cellAmbiguous',
    document: Strip,
    term: Strip,
  ) => {
    const cell = cellAt(document, term);
    return reading.error(code, {
      line: (transposed ? term : document).line,
      id: document.label || document.at + 1,
      term: term.label,
      // A number takes the reader's decimal sign. The other faults lie in how the cell is written.
      value: code === 'cellOutOfRange' ? parseNumber(cell)! : excerpt(cell),
    });
  };

  // Whether a cell above 1 is a count or a mistake is known only after the last cell.
  let aboveOne: [Strip, Strip] | undefined;
  let ambiguous: [Strip, Strip] | undefined;
  let areWhole = true;
  const cells = documents.map((document, position) => {
    // Without a prototype for now, since a term may be called __proto__.
    const row = Object.create(null) as Record<string, number>;
    for (const term of terms) {
      const cell = cellAt(document, term);
      const value = cell === '' || cell === '0' ? 0 : parseNumber(cell);
      if (value === undefined) throw errorAt('cellNotNumber', document, term);
      if (value < 0) throw errorAt('cellOutOfRange', document, term);
      if (value > 1) aboveOne ??= [document, term];
      if (value >= 1 && MAYBE_THOUSANDS.test(cell)) ambiguous ??= [document, term];
      else areWhole &&= Number.isSafeInteger(value);
      // The first document lists every term, which keeps unused terms and the order of the columns.
      if (value > 0 || position === 0) row[term.label] = Math.abs(value);
    }
    return Object.setPrototypeOf(row, Object.prototype) as typeof row;
  });
  if (aboveOne && !areWhole) throw errorAt('cellOutOfRange', ...aboveOne);
  if (aboveOne && ambiguous) throw errorAt('cellAmbiguous', ...ambiguous);

  for (const [position, { label: id, line }] of documents.entries()) {
    reading.addDocument(
      aboveOne ? { id, counts: cells[position]! } : { id, weights: cells[position]! },
      line,
    );
  }
}
