import { shareOf } from '../lines.ts';
import { extensionOf } from '../names.ts';
import type { Format } from '../reading.ts';
import { isNumberRow, layoutOf } from './layout.ts';
import { readTable } from './read-table.ts';
import { type Row, SAMPLE_ROWS, extentOf, filledOf } from './rows.ts';
import { SPACES, splitRows } from './split-rows.ts';

/** Excel's way to state the separator on a line of its own. */
const STATED = /^"?sep=([,;|\t])"?[,;\t]*$/im;
const SAMPLE_CHARACTERS = 250_000;

/** The share of the rows that have the commonest number of cells. */
function evennessOf(rows: Row[]) {
  const lengths = new Set(rows.map(({ cells }) => cells.length));
  return Math.max(
    0,
    ...[...lengths].map((length) => shareOf(rows, (row) => row.cells.length === length && !row.strayQuote)),
  );
}

/** How well a separator explains the first rows, and whether they are a table even with no hint in the name. */
function fitOf(sample: string, separator: string, file: string) {
  const rows = splitRows(sample, separator, SAMPLE_ROWS);
  const { kind, top, isClear } = layoutOf(rows, file);
  const [first, ...body] = rows.slice(top);
  const evenness = evennessOf(rows);
  // A single column fits any text, so it ranks below a table that is fairly regular.
  if (!first || extentOf(first) < 2)
    return {
      separator,
      isEvident: false,
      score: separator === SPACES ? -1 : Number(isClear) + 1.2 * evenness,
    };

  const fits = (row: Row) => (kind === 'matrix' ? isNumberRow(row) : extentOf(row) <= first.cells.length);
  const regularity = shareOf(body, (row) => row.cells.length > 1 && fits(row));
  const isWide = body.some((row) => extentOf(row) > 2);
  const isSpacedData = kind === 'judgments' || (kind === 'matrix' && isWide && regularity === 1);
  if (separator === SPACES && !isSpacedData) return { separator, isEvident: false, score: -1 };

  // Prose with commas, a list of names and years, and a long text with a small table in it all stay text.
  const isTabbed =
    separator === '\t' && evenness === 1 && body.length > 0 && body.every(({ cells }) => cells[0]);
  const hasShortTitle = rows.slice(0, top).flatMap(filledOf).join('').length < 300;
  const isEvident =
    isTabbed ||
    (isClear && hasShortTitle && regularity > 0.6 && (isWide || !isNumberRow(first) || !first.cells[0]));
  return { separator, isEvident, score: Number(isClear) + regularity + evenness - top / rows.length / 4 };
}

/** The start of the text, long enough to get past the header of a matrix with very many terms. */
const sampleOf = (text: string) =>
  text.slice(0, Math.max(SAMPLE_CHARACTERS, 3 * text.slice(0, 10 * SAMPLE_CHARACTERS).indexOf('\n')));

function bestFit(text: string, file: string) {
  const sample = sampleOf(text);
  // A space before a quoted cell has to count as part of the separator, or the quotes would be text.
  const padded = ['; ', ', '].filter((separator) => sample.includes(`${separator}"`));
  const separators = [...padded, ';', '|', ',', SPACES].filter((separator) => sample.includes(separator));
  return ['\t', ...separators]
    .map((separator) => fitOf(sample, separator, file))
    .sort((a, b) => b.score - a.score)[0]!;
}

const statedIn = (text: string) => STATED.exec(text.slice(0, Math.max(text.indexOf('\n'), 0)));

export const delimited: Format = {
  id: 'table',
  recognises: (text, name) =>
    ['csv', 'tsv', 'tab'].includes(extensionOf(name)) ||
    statedIn(text) !== null ||
    bestFit(text, name).isEvident,

  read(text, reading) {
    const stated = statedIn(text);
    const separator = stated?.[1] ?? bestFit(text, reading.name).separator;
    readTable(splitRows(text.slice(stated?.[0].length), separator), reading, separator);
  },
};
