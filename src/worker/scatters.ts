import { recentResultsOf } from '../engine/memo.ts';
import type { Plane } from '../engine/ranking/plane.ts';
import type { Run } from '../engine/ranking/run.ts';
import { coordinatesOf, dotsOf, type Dots, type Viewport } from '../engine/ranking/scatter.ts';
import type { Session } from './session.ts';

/** Enough for the plots of one view. */
const recentScatters = recentResultsOf<{ xs: Float64Array; ys: Float64Array; dots: Dots }>(12);

/** Where the documents lie on a plane. The threshold and the pointer move none, and the OR and AND plots mostly agree. */
export function scatterOf(session: Session, run: Run, plane: Plane, viewport: Viewport) {
  const key = JSON.stringify([{ ...run, threshold: 0 }, plane.clause.operands.slice(0, 2), viewport]);
  return recentScatters(session, key, () => {
    const gathered = session.gathered(run);
    const [xs, ys] = coordinatesOf(plane, gathered, run);
    return { xs, ys, dots: dotsOf(gathered, [xs, ys], viewport) };
  });
}
