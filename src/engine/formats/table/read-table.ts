import { ZONES } from '../../collection.ts';
import { LIMITS, tooMany } from '../limits.ts';
import { excerpt, wordCount } from '../lines.ts';
import type { Reading } from '../reading.ts';
import { addRecord } from '../records.ts';
import { hasRole, rolesOf } from '../roles.ts';
import { readDocuments } from './documents.ts';
import { type Layout, documentsLayout, layoutOf, matrixTop } from './layout.ts';
import { readMatrix } from './matrix.ts';
import { type Row, SAMPLE_ROWS, filledOf } from './rows.ts';

function chosenLayout(sample: Row[], { choices, name }: Reading): Omit<Layout, 'isClear'> {
  if (choices.as === 'matrix') return { kind: 'matrix', top: matrixTop(sample), hasHeadings: true };
  return choices.as ? { ...documentsLayout(sample, name), kind: 'documents' } : layoutOf(sample, name);
}

/** Notes under a table are a phrase in one cell, where the rows above have a short label and more cells. */
function footerStart(rows: Row[], top: number) {
  const last = rows.findLastIndex((row) => filledOf(row).length > 1);
  const column = rows[last]?.cells.findIndex(Boolean) ?? 0;
  const labelWords = wordCount(rows[last]?.cells[column] ?? '');
  const isNote = ({ cells }: Row) => {
    const text = cells[column] || cells[0] || '';
    return wordCount(text) > labelWords + 1 || /^#|:\s/.test(text);
  };
  const hasLabels = labelWords <= 3 && !hasRole(rows[top]!.cells[column] ?? '', ...ZONES);
  const start = last > top && hasLabels ? rows.findIndex((row, at) => at > last && isNote(row)) : -1;
  return start < 0 ? rows.length : start;
}

/** Reads the rows of a sheet, or of text that was split at `separator`. */
export function readTable(rows: Row[], reading: Reading, separator = ' ') {
  if (rows.length === 0) throw reading.error('fileIsEmpty');
  if (rows.length >= LIMITS.documents + SAMPLE_ROWS) throw tooMany('importTooManyRows', reading.name);
  const { kind, top, hasHeadings } = chosenLayout(rows.slice(0, SAMPLE_ROWS), reading);
  const header = hasHeadings ? rows[top] : undefined;
  const end = footerStart(rows, top);
  // Exports that were joined end to end repeat their header.
  const repeatsHeader = ({ cells }: Row) =>
    header?.cells.every((heading, at) => heading === (cells[at] ?? ''));

  const body = rows.filter((row, at) => {
    const { line } = row;
    if (row.strayQuote && at >= top) reading.note('strayQuote', { line });
    if (row === header) return false;
    if (at >= top && at < end && !repeatsHeader(row)) return true;
    reading.note('rowOutsideTable', { line, text: excerpt(filledOf(row).join(' ')) });
    return false;
  });

  if (kind === 'matrix') return readMatrix(header!, body, reading);
  if (kind === 'documents') return readDocuments(header, body, reading, separator);
  const roles = rolesOf(header!.cells);
  for (const { cells, line } of body) {
    if (!addRecord(kind, roles, cells, reading, line))
      reading.note(kind === 'topics' ? 'topicEmpty' : 'brokenJudgment', { line });
  }
}
