import { curvesOf, survey } from '../../../engine/comparison/curves.ts';
import type { Sweep } from '../../../engine/comparison/swaps.ts';
import { recentResultsOf } from '../../../engine/memo.ts';
import type { Run } from '../../../engine/ranking/run.ts';
import type { Session } from '../../session.ts';

interface CurvesRequest {
  run: Run;
  sweep: Sweep;
  /** Documents to follow besides the leading ones. */
  ids: (string | undefined)[];
}

const recentSurveys = recentResultsOf<ReturnType<typeof survey>>(4);

export function curves(session: Session, { run, sweep, ids }: CurvesRequest) {
  const gathered = session.gathered(run);
  const { leaders, rivals } = recentSurveys(gathered, JSON.stringify([run, sweep.name]), () =>
    survey(gathered, run, sweep),
  );
  const chosen = leaders.length > 0 ? ids.flatMap((id) => session.numberOf(id) ?? []) : [];
  const { curves, crossings } = curvesOf(gathered, run, sweep, [...new Set([...leaders, ...chosen])], rivals);
  return {
    curves: curves.map((curve) => ({ ...curve, ...session.label(curve.document) })),
    crossings: crossings.map((each) => ({
      ...each,
      labels: each.documents.map((one) => session.label(one)),
    })),
  };
}
