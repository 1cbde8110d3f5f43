import { shareOf } from '../lines.ts';
import { extensionOf } from '../names.ts';
import type { Format } from '../reading.ts';
import { isNumberRow, layoutOf } from './layout.ts';
import { readTable } from './read-table.ts';
import { SAMPLE_ROWS, extentOf, filledOf } from './rows.ts';
import { SPACES, splitRows } from './split-rows.ts';

/** Excel's way to state the separator on a line of its own. */
const STATED = /^"?sep=([,;|\t])"?[,;\t]*$/im;
const SAMPLE_CHARACTERS = 250_000;

/** How well a separator explains the first rows. */
function fitOf(sample: string, separator: string, file: string) {
  const rows = splitRows(sample, separator, SAMPLE_ROWS);
  const { kind, top, isClear } = layoutOf(rows, file);
  const [first, ...body] = rows.slice(top);
  const width = first?.cells.length ?? 0;
  const isSplit = first !== undefined && extentOf(first) > 1;
  const regular = shareOf(body, (row) =>
    kind === 'matrix'
      ? isNumberRow(row) && row.cells.length > 1
      : row.cells.length > 1 && extentOf(row) <= width,
  );
  const even = shareOf(rows, (row) => row.cells.length === width && !row.strayQuote);

  // With no hint in the name, prose with commas and a text with a small table in it must stay text.
  const hasShortTitle = rows.slice(0, top).flatMap(filledOf).join('').length < 300;
  const isTabbed =
    separator === '\t' && even === 1 && body.length > 0 && rows.every(({ cells }) => cells[0]) && isSplit;
  const isSpacedData =
    kind === 'judgments' || (kind === 'matrix' && body.some((row) => extentOf(row) > 2) && regular === 1);
  const isPossible = separator !== SPACES || isSpacedData;
  const isEvident = isPossible && (isTabbed || (isClear && isSplit && hasShortTitle && regular > 0.6));
  const score = isPossible ? Number(isClear) + (isSplit ? regular + even : 1.2 * even) : -1;
  return { separator, isEvident, score };
}

function bestFit(text: string, file: string) {
  const sample = text.slice(
    0,
    text.lastIndexOf('\n', SAMPLE_CHARACTERS) > 0 && text.length > SAMPLE_CHARACTERS
      ? text.lastIndexOf('\n', SAMPLE_CHARACTERS)
      : SAMPLE_CHARACTERS,
  );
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
