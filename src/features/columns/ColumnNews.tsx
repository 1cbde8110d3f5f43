import type { Scoring } from '../../engine/ranking/run.ts';
import { scoringText } from '../../figures/compare/column-text.ts';
import { standingText } from '../../figures/ranking-news.ts';
import type { Listing } from './types.ts';

/** A sentence for each column, so that a screen reader says only those that change. */
export function ColumnNews({ columns, runs, size }: { columns: Listing[]; runs: Scoring[]; size: number }) {
  return columns.map((listing, i) => (
    <p key={i} aria-atomic>{`${scoringText(runs[i]!)}: ${standingText({ ...listing, size })}`}</p>
  ));
}
