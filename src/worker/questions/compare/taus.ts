import { kendallTau } from '../../../engine/comparison/kendall.ts';
import { recentResultsOf } from '../../../engine/memo.ts';
import type { Run } from '../../../engine/ranking/run.ts';
import type { Session } from '../../session.ts';

const recentTaus = recentResultsOf<number | undefined>(8);

export const tauBetween = (session: Session, a: Run, b: Run) =>
  recentTaus(session.ranking(a), JSON.stringify(b), () => kendallTau(session.ranking(a), session.ranking(b)));

/** τ-b between each run and all before it. */
export const taus = (session: Session, { runs }: { runs: Run[] }) =>
  runs.map((run, i) => runs.slice(0, i).map((earlier) => tauBetween(session, run, earlier)));
