import { verdictsOf } from '../../../engine/comparison/verdicts.ts';
import { recentResults } from '../../../engine/memo.ts';
import type { Scoring } from '../../../engine/ranking/run.ts';
import type { Session } from '../../session.ts';

const recentVerdicts = recentResults<ReturnType<typeof verdictsOf>>(32);

/** The operators' properties. They owe nothing to the open collection. */
export const verdicts = (_: Session, { scorings }: { scorings: Scoring[] }) =>
  scorings.map((scoring) => recentVerdicts(JSON.stringify(scoring), () => verdictsOf(scoring)));
