import { modelOf } from '../models/index.ts';
import type { Plan, PlanClause } from './plan.ts';
import type { Scorer } from './profiles.ts';
import type { Scoring } from './run.ts';
import { heldScorer, isWide } from './wide-clause.ts';

/** Scores are compared at 12 decimals, so that the order of operands never breaks a tie. */
export const rounded = (score: number) => Math.round(score * 1e12) / 1e12;

export const withinUnit = (value: number) => Math.min(1, Math.max(0, value));

/** A clause as its model sees it. Its own p, if it has one, replaces the run's. */
export const operationOf = ({ kind, operands, p }: PlanClause, scoring: Scoring) => ({
  kind,
  weights: operands.map(({ weight }) => weight),
  parameters: p === undefined ? scoring : { ...scoring, p },
});

/** The value of a node, before its weight. */
export function valueScorer(node: Plan, scoring: Scoring): Scorer {
  if (node.kind === 'term') return (row) => row[node.column]!;
  if (node.kind === 'not') {
    const operand = valueScorer(node.operand, scoring);
    return (row, held) => 1 - operand(row, held);
  }
  const combine = modelOf(scoring.model).operator(operationOf(node, scoring));
  // Terms are read straight from the row, which spares a call for each.
  const columns = node.operands.map((operand) => (operand.kind === 'term' ? operand.column : 0));
  const inner: { at: number; value: Scorer }[] = [];
  node.operands.forEach((operand, at) => {
    if (operand.kind !== 'term') inner.push({ at, value: valueScorer(operand, scoring) });
  });
  const values = new Float64Array(columns.length);
  const ofHeld = isWide(node) && heldScorer(node.operands, inner, combine);
  return (row, held) => {
    if (ofHeld && held) return withinUnit(ofHeld(row, held));
    for (let i = 0; i < values.length; i++) values[i] = row[columns[i]!]!;
    for (let i = 0; i < inner.length; i++) values[inner[i]!.at] = inner[i]!.value(row, held);
    return withinUnit(combine(values));
  };
}

/** What a weight on the whole query multiplies the score by. */
export const wholeQueryFactor = (plan: Plan, { model }: Scoring) =>
  modelOf(model).queryWeights === 'ignored' ? 1 : Math.min(1, plan.weight);

export function queryScorer(plan: Plan | undefined, scoring: Scoring): Scorer {
  if (!plan) return () => 0;
  const [value, factor] = [valueScorer(plan, scoring), wholeQueryFactor(plan, scoring)];
  return (row, held) => rounded(value(row, held) * factor);
}
