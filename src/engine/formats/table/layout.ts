import { ZONES } from '../../collection.ts';
import { shareOf, wordCount } from '../lines.ts';
import { isNumber, parseNumber } from '../numbers.ts';
import { type RecordKind, kindOfRecords } from '../records.ts';
import { hasRole, rolesOf } from '../roles.ts';
import { type Row, columnOf, extentOf, filledOf } from './rows.ts';

export interface Layout {
  kind: RecordKind | 'matrix';
  /** The position of the first row of the table, below any title rows. */
  top: number;
  hasHeadings: boolean;
  /** The headings or the numbers show the kind; otherwise it is a guess. */
  isClear: boolean;
}

const isWord = (cell: string) => /\p{L}.*\p{L}/u.test(cell.slice(0, 40)) && !isNumber(cell);
export const isWordy = (cells: string[]) => shareOf(cells, isWord) > 0.5;
export const meanWords = (cells: string[]) => wordCount(cells.join(' ')) / (cells.length || 1);

/** A label and its numbers, allowing for a slip. */
export const isNumberRow = (row: Row) =>
  filledOf(row).length === 1 || shareOf(filledOf(row).slice(1), isNumber) >= 0.5;

/** The extent that most cells belong to, so that neither title rows nor a broken row set it. */
function usualExtent(rows: Row[]) {
  const cells = new Map<number, number>();
  for (const extent of rows.map(extentOf)) cells.set(extent, (cells.get(extent) ?? 0) + extent);
  return [...cells].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 0;
}

function firstFullRow(rows: Row[]) {
  const extent = usualExtent(rows);
  return rows.findIndex((row) => extentOf(row) >= extent);
}

/** A matrix starts at the widest row of terms with numbers under it or, if its terms are numbers, at its first full row. */
export function matrixTop(rows: Row[]) {
  const isHeader = (row: Row, at: number) => {
    const next = rows.find(
      (later, position) => position > at && later.cells.some((cell, column) => cell && column > 0),
    );
    return (
      extentOf(row) > 1 &&
      shareOf(row.cells.slice(1).filter(Boolean), isNumber) < 0.5 &&
      next &&
      isNumberRow(next)
    );
  };
  const [widest] = rows.filter(isHeader).sort((a, b) => extentOf(b) - extentOf(a));
  const full = firstFullRow(rows);
  const top = widest ? rows.indexOf(widest) : full;
  return top > full && extentOf(rows[top]!) < extentOf(rows[full]!) ? full : top;
}

/** One stray word in a column is a slip, which the reader will name. */
export const isTextColumn = (heading: string, cells: string[]) =>
  isWordy(cells) && (cells.length > 1 || hasRole(heading, ...ZONES) || meanWords(cells) > 2);

function isMatrix([header, ...body]: Row[]) {
  if (!header) return false;
  const columns = Array.from({ length: Math.max(...body.map(extentOf), 0) }, (_, at) => ({
    heading: header.cells[at] ?? '',
    cells: columnOf(body, at),
  }));
  const filled = columns.filter(({ cells }) => cells.length > 0);
  const labels =
    filled.find(({ heading, cells }) => hasRole(heading, 'id') && !cells.every(isNumber)) ?? filled[0];
  const rest = filled.filter((column) => column !== labels);
  const wordy = rest.filter(({ heading, cells }) => isTextColumn(heading, cells));
  const values = rest.flatMap(({ heading, cells }) => (isTextColumn(heading, cells) ? [] : cells));
  if (!labels || shareOf(values, isNumber) < 0.5) return false;

  // Texts with a year or a class beside them are documents.
  const roles = rolesOf(header.cells);
  const namesText = [labels, ...wordy].some(({ heading }) => hasRole(heading, ...ZONES));
  if (namesText && ('year' in roles || ('grade' in roles && rest.length === 1))) return false;
  if (
    meanWords(labels.cells) >= (hasRole(labels.heading, 'text', 'abstract') || labels !== filled[0] ? 3 : 8)
  )
    return false;

  // A matrix can have a column of remarks, or one of titles beside its weights.
  const areWeights = values.every((cell) => parseNumber(cell)! <= 1);
  const isRemark = ({ heading, cells }: typeof labels) =>
    hasRole(heading, 'title') ? areWeights : !hasRole(heading, ...ZONES) && meanWords(cells) < 3;
  return wordy.length * 3 <= rest.length && wordy.every(isRemark);
}

/** The row with the most known headings, if some row names a column that can be read. */
function namedLayout(rows: Row[], file: string): Layout | undefined {
  const full = firstFullRow(rows);
  const named = rows.slice(0, full + 4).flatMap((row, top) => {
    const roles = rolesOf(row.cells);
    const kind = kindOfRecords(roles, file);
    const known = Object.keys(roles).length;
    const isReadable = kind !== 'documents' || ZONES.some((zone) => zone in roles);
    // Below the first full row, one known word is only a cell's content.
    return isReadable && (top <= full || known > 1) ? [{ kind, top, known, extent: extentOf(row) }] : [];
  });
  const best = named.sort((a, b) => b.known - a.known || b.extent - a.extent)[0];
  return best && { kind: best.kind, top: best.top, hasHeadings: true, isClear: true };
}

export function documentsLayout(rows: Row[], file: string): Layout {
  const named = namedLayout(rows, file);
  if (named) return named;
  const top = firstFullRow(rows);
  const cells = rows[top] ? filledOf(rows[top]) : [];
  const areHeadings = cells.length > 1 && cells.every((cell) => wordCount(cell) <= 3 && !/\d/.test(cell));
  const hasHeadings = (areHeadings && rows.length > top + 1) || hasRole(cells[0] ?? '', 'id');
  return { kind: 'documents', top: hasHeadings ? top : 0, hasHeadings, isClear: false };
}

/** "Query" and "relevance" are also likely terms, so a table of judgments is narrow and names its topics. */
function areJudgments([header, ...body]: Row[]) {
  const headings = filledOf(header!);
  const namesTopics =
    hasRole(headings[0]!, 'topic', 'query') ||
    (headings.length === 3 && hasRole(headings[1]!, 'topic') && hasRole(headings[2]!, 'grade')) ||
    headings.some((heading) => /^(q|query|topic).?id$/i.test(heading));
  return namesTopics && headings.length <= 4 && meanWords(columnOf(body, rolesOf(header!.cells).id!)) < 3;
}

/** Queries beside their numbers would otherwise pass for the labels of a matrix with one column. */
function areTopics([header, ...body]: Row[]) {
  const { query } = rolesOf(header!.cells);
  return (
    query !== undefined && filledOf(header!).length <= 3 && shareOf(columnOf(body, query), isNumber) < 0.5
  );
}

/** What a table holds and where it starts, from its first rows. */
export function layoutOf(rows: Row[], file: string): Layout {
  const layout = documentsLayout(rows, file);
  if (layout.kind === 'judgments' && areJudgments(rows.slice(layout.top))) return layout;
  if (layout.kind === 'topics' && areTopics(rows.slice(layout.top))) return layout;
  const top = matrixTop(rows);
  if (isMatrix(rows.slice(top))) return { kind: 'matrix', top, hasHeadings: true, isClear: true };
  return layout.kind === 'judgments' ? { ...layout, kind: 'documents' } : layout;
}
