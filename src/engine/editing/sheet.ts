import { cellsOf, isText, type CountsDocument, type Document, type WeightsDocument } from '../collection.ts';
import { parseNumber } from '../formats/numbers.ts';
import { SoftboolError } from '../problems.ts';
import { normaliseLabel } from '../text/normalise.ts';

export type MatrixKind = 'weights' | 'counts';

/** A matrix as a spreadsheet shows it: a row for each document, a column for each term. */
export interface Sheet {
  kind: MatrixKind;
  labels: string[];
  /** Each row's cells above 0, by column. */
  rows: { id: string; cells: Map<number, number> }[];
}

/** Text for a cell. Row −1 holds the terms, and column −1 the documents' ids. */
export type Entry = [row: number, column: number, text: string];

export function sheetOf(documents: Document[], kind: MatrixKind): Sheet {
  const labels: string[] = [];
  const columns = new Map<string, number>();
  const rows = documents.map((row) => {
    const cells = new Map<number, number>();
    for (const [label, value] of Object.entries(isText(row) ? {} : cellsOf(row))) {
      const term = normaliseLabel(label);
      if (!columns.has(term)) columns.set(term, labels.push(label) - 1);
      if (value > 0) cells.set(columns.get(term)!, value);
    }
    return { id: row.id, cells };
  });
  return { kind, labels, rows };
}

/** The first row lists every term, zeros too, which keeps empty columns and the order of columns. */
export const documentsOf = ({ kind, labels, rows }: Sheet) =>
  rows.map(({ id, cells }, row): WeightsDocument | CountsDocument => {
    const columns = row === 0 ? [...labels.keys()] : [...cells.keys()];
    const values = Object.fromEntries(columns.map((column) => [labels[column]!, cells.get(column) ?? 0]));
    return kind === 'weights' ? { id, weights: values } : { id, counts: values };
  });

/** The first of prefix + n, prefix + (n + 1), … that is not taken. */
export function freeName(prefix: string, from: number, taken: Set<string>) {
  let number = from;
  while (taken.has(`${prefix}${number}`)) number++;
  taken.add(`${prefix}${number}`);
  return `${prefix}${number}`;
}

/** A pasted block may turn weights into counts or back. One typed cell never does: 5 may be a slip for .5. */
function kindFitting(kind: MatrixKind, rows: Sheet['rows']): MatrixKind {
  const values = rows.flatMap(({ cells }) => [...cells.values()]);
  const [areCounts, areWeights] = [values.every(Number.isInteger), values.every((value) => value <= 1)];
  return areCounts === areWeights ? kind : areCounts ? 'counts' : 'weights';
}

/** Writes the entries, growing the sheet where they lie past its edge. */
export function enter(sheet: Sheet, entries: Entry[]): Sheet {
  const labels = [...sheet.labels];
  const rows = sheet.rows.map(({ id, cells }) => ({ id, cells: new Map(cells) }));
  const [ids, terms] = [new Set(rows.map(({ id }) => id)), new Set(labels.map(normaliseLabel))];

  for (const [row, column, typed] of entries) {
    while (rows.length <= row) rows.push({ id: freeName('d', rows.length + 1, ids), cells: new Map() });
    while (labels.length <= column) labels.push(freeName('k', labels.length + 1, terms));
    const text = typed.trim();
    if (row < 0 && column < 0) continue;
    if ((row < 0 || column < 0) && text === '') throw new SoftboolError('editEmptyName');
    if (row < 0) labels[column] = text;
    else if (column < 0) rows[row]!.id = text;
    else {
      const value = text === '' ? 0 : parseNumber(text);
      const place = { id: rows[row]!.id, term: labels[column]! };
      if (value === undefined) throw new SoftboolError('editNotNumber', { value: text, ...place });
      if (value === 0) rows[row]!.cells.delete(column);
      else rows[row]!.cells.set(column, value);
    }
  }

  const seen = new Set<string>();
  const repeated = labels.find((label) => seen.size === seen.add(normaliseLabel(label)).size);
  if (repeated !== undefined) throw new SoftboolError('editRepeatedTerm', { term: repeated });
  return { kind: entries.length > 2 ? kindFitting(sheet.kind, rows) : sheet.kind, labels, rows };
}

export const withoutColumn = (sheet: Sheet, removed: number): Sheet => ({
  ...sheet,
  labels: sheet.labels.toSpliced(removed, 1),
  rows: sheet.rows.map(({ id, cells }) => {
    const kept = [...cells].filter(([column]) => column !== removed);
    return {
      id,
      cells: new Map(kept.map(([column, value]) => [column > removed ? column - 1 : column, value])),
    };
  }),
});
