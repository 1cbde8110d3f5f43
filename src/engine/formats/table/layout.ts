import { ZONES } from '../../collection.ts';
import { shareOf, wordCount } from '../lines.ts';
import { isNumber } from '../numbers.ts';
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

/** A matrix starts at a row of terms with numbers under it or, when its terms are numbers, at its first full row. */
export function matrixTop(rows: Row[]) {
  const extent = usualExtent(rows);
  const candidates = [...rows.keys()].filter((at) => {
    const next = rows.slice(at + 1).find((row) => filledOf(row).length > 1);
    return (
      shareOf(rows[at]!.cells.slice(1).filter(Boolean), isNumber) < 0.5 &&
      extentOf(rows[at]!) > 1 &&
      next &&
      isNumberRow(next)
    );
  });
  const full = firstFullRow(rows);
  const top = candidates.find((at) => extentOf(rows[at]!) >= extent - 1) ?? candidates[0] ?? full;
  // Only a row that is as wide as the numbers can displace the first full row.
  return top > full && extentOf(rows[top]!) < extent ? full : top;
}

function isMatrix([header, ...body]: Row[]) {
  if (!header) return false;
  const width = Math.max(...body.map(extentOf), 0);
  const columns = Array.from({ length: width }, (_, column) => columnOf(body, column));
  const [labels = [], ...values] = columns.filter((cells) => cells.length > 0);
  if (values.some(isWordy) || shareOf(values.flat(), isNumber) < 0.5) return false;

  // Texts with a year or a class beside them are documents.
  const [corner = '', ...terms] = filledOf(header);
  const namesText = hasRole(corner, ...ZONES) && terms.some((term) => hasRole(term, 'id', 'year', 'grade'));
  return !namesText && meanWords(labels) < (hasRole(corner, 'text', 'abstract') ? 3 : 8);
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
  const hasHeadings = rows.length > top + 1 && (areHeadings || hasRole(cells[0] ?? '', 'id'));
  return { kind: 'documents', top: hasHeadings ? top : 0, hasHeadings, isClear: false };
}

/** What a table holds and where it starts, from its first rows. */
export function layoutOf(rows: Row[], file: string): Layout {
  const layout = documentsLayout(rows, file);
  // "Query" and "relevance" are also likely terms, so a table of judgments must be narrow and name its topics.
  const headings = rows[layout.top] ? filledOf(rows[layout.top]!) : [];
  const namesTopic =
    hasRole(headings[0] ?? '', 'topic', 'query') ||
    headings.some((heading) => /^(q|query|topic).?id$/i.test(heading));
  if (layout.kind === 'judgments' && headings.length <= 4 && namesTopic) return layout;
  const top = matrixTop(rows);
  if (isMatrix(rows.slice(top))) return { kind: 'matrix', top, hasHeadings: true, isClear: true };
  return layout;
}
