import { modelOf } from '../../../engine/models/index.ts';
import { modelNotices } from '../../../engine/ranking/notices.ts';
import { axesOf, planeOf, plottedClause } from '../../../engine/ranking/plane.ts';
import { profileOfDocument, rowOf } from '../../../engine/ranking/profiles.ts';
import { documentsBetween, rankOf } from '../../../engine/ranking/rank.ts';
import type { Run } from '../../../engine/ranking/run.ts';
import { fittedViewport, WHOLE_SQUARE } from '../../../engine/ranking/scatter.ts';
import { wholeQueryFactor } from '../../../engine/ranking/score.ts';
import { scatterOf } from '../../scatters.ts';
import type { Session } from '../../session.ts';
import { chosenPair, type PairChoice } from './pair.ts';
import { tauBetween } from './taus.ts';

function column(session: Session, run: Run, top: number, marked: number[]) {
  const ranking = session.ranking(run);
  const row = (number: number) => ({ ...session.label(number), ...session.standing(run, number) });
  const { documents, profileOf } = documentsBetween(ranking, 0, top);
  const last = profileOf.at(-1) ?? 0;
  const tied = ranking.profiles.sizes.reduce(
    (sum, size, profile) => (ranking.tierOf[profile] === ranking.tierOf[last] ? sum + size : sum),
    0,
  );
  return {
    rows: [...documents].map(row),
    /** The marked documents that come further down. */
    further: marked
      .filter((number) => !documents.includes(number))
      .map(row)
      .sort((a, b) => a.rank - b.rank),
    /** How many documents tie with the last row and find no room. */
    tiedBelow: rankOf(ranking, last) - 1 + tied - documents.length,
    total: ranking.total,
    /** The query box shows those that all columns share. */
    notices: modelNotices(session.gathered(run), run.model),
  };
}

/** The top of several rankings of one query, and τ-b between neighbours. */
export function columns(session: Session, request: { runs: Run[]; top: number; choice: PairChoice }) {
  const { runs, top, choice } = request;
  const marked = chosenPair(session, choice);
  return {
    columns: runs.map((run) => column(session, run, top, marked)),
    taus: runs.slice(1).map((run, i) => tauBetween(session, run, runs[i]!)),
    marked: marked.map((number) => session.index.ids[number]!),
    size: session.index.ids.length,
    hasQuery: session.gathered(runs[0]!).written !== undefined,
  };
}

/** The query's top operator under one model, with the documents of `ids` picked out. A slice holds the first. */
export function columnPlot(session: Session, { run, ids }: { run: Run; ids: (string | undefined)[] }) {
  const gathered = session.gathered(run);
  const { plan, profiles } = gathered;
  const clause = plan && plottedClause(plan, undefined);
  const first = session.selected(run, ids[0]);
  if (!clause || first === undefined) return undefined;

  const held = rowOf(profiles, profileOfDocument(profiles, first));
  const plane = planeOf(clause, clause.kind, axesOf(clause, run), run, held);
  const viewport =
    (modelOf(run.model).reads !== 'presence' && fittedViewport(plane, gathered)) || WHOLE_SQUARE;
  const { xs, ys, dots } = scatterOf(session, run, plane, viewport);
  function marker(number: number | undefined) {
    if (number === undefined) return undefined;
    const profile = profileOfDocument(profiles, number);
    const { rank } = session.standing(run, number);
    return { number, ...session.label(number), rank, x: xs[profile]!, y: ys[profile]! };
  }
  const isWhole = plan.path === clause.path;
  return {
    plane,
    viewport,
    dots,
    selected: marker(first)!,
    rival: marker(session.numberOf(ids[1])),
    hovered: marker(session.numberOf(ids[2])),
    isWhole,
    threshold: isWhole && run.threshold > 0 ? run.threshold / wholeQueryFactor(plan, run) : undefined,
  };
}
