import { isText, ZONES } from '../../engine/collection.ts';
import { recentResultsOf } from '../../engine/memo.ts';
import type { Session } from '../session.ts';

const OPENING_LENGTH = 120;
const recentFilters = recentResultsOf<number[]>(1);

export const idOf = ({ index }: Session, { number }: { number: number }) => index.ids[number];

/** A window of the matrix, for the editor. */
export function sheet(session: Session, { rows, columns }: Record<'rows' | 'columns', [number, number]>) {
  const whole = session.sheet();
  const labels = whole.labels.slice(...columns);
  return {
    width: whole.labels.length,
    labels,
    rows: whole.rows
      .slice(...rows)
      .map(({ id, cells }) => ({ id, cells: labels.map((_, i) => cells.get(columns[0] + i) ?? 0) })),
  };
}

/** A window of the documents whose id or text holds the filter, for the editor. */
export function texts(session: Session, { filter, from, to }: { filter: string; from: number; to: number }) {
  const { documents } = session.content;
  const wanted = filter.trim().toLowerCase();
  const holds = (text = '') => text.toLowerCase().includes(wanted);
  const found = recentFilters(session, wanted, () =>
    [...documents.keys()].filter((position) => {
      const each = documents[position]!;
      return wanted === '' || holds(each.id) || (isText(each) && ZONES.some((zone) => holds(each[zone])));
    }),
  );
  const rows = found.slice(from, to).map((position) => {
    const each = documents[position]!;
    const opening = (isText(each) && (each.abstract || each.text)) || '';
    return { position, ...session.label(position), opening: opening.slice(0, OPENING_LENGTH) };
  });
  return { total: found.length, rows };
}

export function text({ content }: Session, { position }: { position: number }) {
  const document = content.documents[position];
  return document && isText(document) ? document : undefined;
}
