import { writeCsv } from './write-csv.ts';

/** The byte-order mark tells a spreadsheet that the text is in UTF-8. */
export const csvFile = (rows: Parameters<typeof writeCsv>[0]) =>
  new Blob(['\uFEFF', writeCsv(rows)], { type: 'text/csv' });
