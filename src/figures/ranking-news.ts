import { t } from 'i18next';
import { short } from '../ui/format.ts';

/** The top of a ranking. */
export interface Top {
  rows: { id: string; title: string; rank: number; retrieved: boolean }[];
  total: number;
  size: number;
}

const leadersOf = ({ rows }: Top) => rows.filter(({ retrieved }) => retrieved);

/** How many are retrieved, and who leads. */
export function standingText(top: Top) {
  const [first, second] = leadersOf(top);
  const retrieved = t('access.news.retrieved', { total: short(top.total), size: short(top.size) });
  if (!first) return retrieved;
  const key = second?.rank === first.rank ? 'access.news.shares' : 'access.news.leads';
  return `${retrieved} ${t(key, { title: first.title })}`;
}

/** The standing and the largest move. Nothing if neither the top nor the number retrieved has changed. */
export function newsText(before: Top, now: Top) {
  const earlier = new Map(leadersOf(before).map(({ id, rank }) => [id, rank]));
  const moves = leadersOf(now)
    .map(({ id, title, rank }) => ({ title, to: rank, from: earlier.get(id) }))
    .filter(({ from, to }) => from !== to);
  if (moves.length === 0 && before.total === now.total) return undefined;

  const rise = ({ from, to }: (typeof moves)[number]) => (from ?? before.rows.length + 1) - to;
  const [move] = moves.sort((a, b) => rise(b) - rise(a));
  if (!move) return standingText(now);
  const { title, from, to } = move;
  const moved =
    from === undefined
      ? t('access.news.entered', { title, to: short(to) })
      : t('access.news.moved', { title, from: short(from), to: short(to) });
  return `${standingText(now)} ${moved}`;
}
