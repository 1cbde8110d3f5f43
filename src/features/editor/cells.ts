import type { Entry } from '../../engine/editing/sheet.ts';

/** Row −1 holds the terms, and column −1 the documents' ids. */
export interface Cell {
  row: number;
  column: number;
}

export const numbersFrom = (from: number, to: number) =>
  Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i);

/** The rectangle between two cells; its ends are exclusive. */
export const blockOf = (a: Cell, b: Cell): Record<'rows' | 'columns', [number, number]> => ({
  rows: [Math.min(a.row, b.row), Math.max(a.row, b.row) + 1],
  columns: [Math.min(a.column, b.column), Math.max(a.column, b.column) + 1],
});

/** A spreadsheet puts tabs between cells. Other sources use other separators, which a lone name may hold too. */
export function pastedEntries(text: string, at: Cell): Entry[] {
  const lines = text.replace(/[\r\n]+$/, '').split(/\r\n|\r|\n/);
  const isCorner = at.row < 0 && at.column < 0;
  const bySpaces = !text.includes('\t') && at.row >= 0 && at.column >= 0;
  const separator = (isCorner && ['\t', ';', ','].find((each) => lines[0]!.includes(each))) || '\t';
  const cellsOf = (line: string) => (bySpaces ? line.trim().split(/\s*;\s*|,?\s+/) : line.split(separator));
  return lines.flatMap((line, i) => cellsOf(line).map((cell, j): Entry => [at.row + i, at.column + j, cell]));
}
