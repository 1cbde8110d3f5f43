import { modelOf } from '../models/index.ts';
import type { Operator, Path } from '../query/tree.ts';
import type { Surface } from './contours.ts';
import { isClause, nodesOf, type Plan, type PlanClause } from './plan.ts';
import type { Scoring } from './run.ts';
import { operationOf, valueScorer, withinUnit } from './score.ts';
import { isWide } from './wide-clause.ts';

/** An operand of the plotted clause by its position, or all the operands that the other axis leaves. */
export type AxisChoice = number | 'rest';

/** One operator as a function of two axes. */
export interface Plane {
  /** The first two operands are the axes. Any others are held at the values in `held`. */
  clause: PlanClause;
  held: number[];
}

/** The clause at or around the selected node; without one, the outermost. */
export function plottedClause(plan: Plan, selected: Path | undefined) {
  const clauses = nodesOf(plan).filter(isClause);
  const around = clauses.findLast(({ path }) => `${selected}.`.startsWith(`${path}.`));
  const clause = around ?? clauses[0];
  return clause && clause.operands.length > 1 ? clause : undefined;
}

export const canRegroup = (clause: PlanClause, { model }: Scoring) =>
  clause.operands.length > 2 && modelOf(model).regroup !== undefined;

/** The wanted axes where the clause and the model allow them, and otherwise the usual ones. */
export function axesOf(
  clause: PlanClause,
  scoring: Scoring,
  wanted?: [number, AxisChoice],
): [number, AxisChoice] {
  const exists = (position: AxisChoice | undefined) =>
    typeof position === 'number' && position in clause.operands;
  const x = wanted && exists(wanted[0]) ? wanted[0] : 0;
  if (wanted && exists(wanted[1]) && wanted[1] !== x) return [x, wanted[1]];
  return [x, canRegroup(clause, scoring) ? 'rest' : x === 0 ? 1 : 0];
}

/** The plane of a clause read as the given operator. `row` is the document whose values a slice holds. */
export function planeOf(
  written: PlanClause,
  kind: Operator,
  [x, y]: [number, AxisChoice],
  scoring: Scoring,
  row: Float64Array,
): Plane {
  const clause = { ...written, kind };
  const first = clause.operands[x]!;
  const others = clause.operands.filter((_, position) => position !== x && position !== y);
  if (y !== 'rest') {
    const held = others.map((operand) => valueScorer(operand, scoring)(row));
    return { clause: { ...clause, operands: [first, clause.operands[y]!, ...others] }, held };
  }
  const otherWeights = others.map(({ weight }) => weight);
  const weights = modelOf(scoring.model).regroup!(operationOf(clause, scoring), first.weight, otherWeights);
  const operands = others.map((operand, i) => ({ ...operand, weight: weights.withinRest[i]! }));
  const rest = { ...clause, operands, weight: weights.rest };
  return { clause: { ...clause, operands: [{ ...first, weight: weights.operand }, rest] }, held: [] };
}

/** The same for planes whose surface is the same, whatever their axes stand for. */
export function surfaceKey({ clause, held }: Plane, scoring: Scoring) {
  const { kind, weights, parameters } = operationOf(clause, scoring);
  const values = modelOf(scoring.model).parameters.map(({ name }) => parameters[name]);
  return [scoring.model, kind, weights, values, held].join(' ');
}

export function surfaceOf({ clause, held }: Plane, scoring: Scoring): Surface {
  const combine = modelOf(scoring.model).operator(operationOf(clause, scoring));
  // A document lacks most of the terms of a wide clause, and the operator need not be given those.
  const omitsZeros = isWide(clause);
  const given = [...held.entries()].filter(([, value]) => value !== 0 || !omitsZeros);
  const places = Int32Array.of(0, 1, ...given.map(([at]) => at + 2));
  const values = new Float64Array(places.length);
  return (x, y) => {
    values[0] = x;
    values[1] = y;
    for (let i = 0; i < given.length; i++) values[i + 2] = given[i]![1];
    return withinUnit(combine(values, places));
  };
}
