import { printQuery } from '../../../engine/query/print.ts';
import type { Path } from '../../../engine/query/tree.ts';
import { isClause, nodesOf } from '../../../engine/ranking/plan.ts';
import { setKindsOf, setsOf, truthTable, type SetKind } from '../../../engine/ranking/sets.ts';
import type { Session } from '../../session.ts';
import { documentsWhere, strictly } from './common.ts';

interface SetsRequest {
  query: string;
  /** A clause to draw in the place of the whole query. */
  node: Path | undefined;
  kind: SetKind;
  /** The region whose documents are listed; without one, those of the result are. */
  region: number | undefined;
}

const MOST_STEPS = 3;

export function sets(session: Session, { query, node, kind: wanted, region }: SetsRequest) {
  const gathered = strictly(session, { query });
  const { written } = gathered;
  if (!written) return undefined;
  const plan = nodesOf(written).find((each) => isClause(each) && each.path === node) ?? written;
  const kinds = setKindsOf(plan);
  const kind = kinds.includes(wanted) ? wanted : kinds[0]!;
  const cut = setsOf(plan, kind);
  const { steps, rows, regions } = truthTable(gathered, cut, MOST_STEPS);
  const chosen = region !== undefined && region < rows.length ? region : undefined;
  const isListed = (each: number) => (chosen === undefined ? rows[each]!.matches : each === chosen);
  const top = nodesOf(plan).find(isClause);
  return {
    kinds,
    kind,
    part: plan === written ? undefined : printQuery(plan),
    sets: cut.sets.map((set, i) => ({
      text: printQuery(set),
      size: rows.reduce((sum, { inputs, count }) => sum + (inputs[i] ? count : 0), 0),
      // Operands that stand as one are no clause of the query, so they cannot be drawn by themselves.
      path: isClause(set) && set.path !== top?.path ? set.path : undefined,
    })),
    steps: steps.map(printQuery),
    whole: printQuery(cut.shape),
    rows,
    chosen,
    documents: documentsWhere(session, gathered, (profile) => isListed(regions[profile]!)),
  };
}
