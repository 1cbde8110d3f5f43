import Papa from 'papaparse';

/** What a spreadsheet would run as a formula. Papa Parse's own pattern misses a cell with a line break. */
const FORMULA_START = /^[=+\-@\t\r]/;

/** A table as CSV. Text that starts like a formula gets an apostrophe before it; numbers stay numbers. */
export const writeCsv = (rows: (string | number | undefined)[][]) =>
  Papa.unparse(rows, { escapeFormulae: FORMULA_START });
