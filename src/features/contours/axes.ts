import { modelOf } from '../../engine/models/index.ts';
import type { Operator } from '../../engine/query/tree.ts';
import type { Plan, PlanClause } from '../../engine/ranking/plan.ts';
import type { AxisChoice } from '../../engine/ranking/plane.ts';
import type { Run } from '../../engine/ranking/run.ts';
import { wholeQueryFactor } from '../../engine/ranking/score.ts';
import { operandText } from '../../figures/operand-text.ts';

export function axisTexts(clause: PlanClause, kind: Operator, [x, y]: [number, AxisChoice]) {
  const rest = { ...clause, kind, operands: clause.operands.toSpliced(x, 1) };
  return [operandText(clause.operands[x]!), operandText(y === 'rest' ? rest : clause.operands[y]!)] as const;
}

/** How many NOTs stand between the whole query and the clause; nothing if anything else does. */
export function negationsAbove(plan: Plan, clause: PlanClause): number | undefined {
  if (plan.path === clause.path) return 0;
  const below = plan.kind === 'not' ? negationsAbove(plan.operand, clause) : undefined;
  return below === undefined ? undefined : below + 1;
}

/** The clause's value at which the whole query meets the threshold, if the clause alone decides that. */
export function thresholdLevel(plan: Plan, clause: PlanClause, run: Run) {
  const negations = negationsAbove(plan, clause);
  if (negations === undefined || run.threshold === 0 || modelOf(run.model).reads === 'presence')
    return undefined;
  const level = run.threshold / wholeQueryFactor(plan, run);
  return negations % 2 === 0 ? level : 1 - level;
}
