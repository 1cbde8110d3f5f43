import { isClause, type Plan } from '../ranking/plan.ts';
import type { Scorer } from '../ranking/profiles.ts';
import type { Scoring } from '../ranking/run.ts';
import { queryScorer, rounded, valueScorer } from '../ranking/score.ts';

/** A part of the query, and what comes of two documents exchanging their values for it. */
export interface Exchange {
  node: Plan;
  /** Its value in the higher and in the lower document. */
  values: [number, number];
  /** The lower document's score with the higher one's value. */
  lifted: number;
  /** That score reaches the higher document's. */
  suffices: boolean;
  /** What the lower document gains, plus what the higher one loses. */
  effect: number;
}

/** The plan with one node read from a column of its own. */
function reading(plan: Plan, node: Plan, column: number): Plan {
  if (plan === node) {
    const words = { text: '', forms: [], truncated: false };
    return { kind: 'term', words, span: { start: 0, end: 0 }, weight: node.weight, path: node.path, column };
  }
  if (plan.kind === 'term') return plan;
  if (plan.kind === 'not') return { ...plan, operand: reading(plan.operand, node, column) };
  return { ...plan, operands: plan.operands.map((operand) => reading(operand, node, column)) };
}

const operandsOf = (node: Plan): Plan[] =>
  node.kind === 'not' ? operandsOf(node.operand) : isClause(node) ? node.operands : [];

/**
 * The part of the query that puts one row of values above another: the operand of the top operator whose
 * exchange moves the scores most, narrowed to an operand of its own for as long as that alone closes the gap.
 */
export function decidingPart(plan: Plan, scoring: Scoring, higher: Float64Array, lower: Float64Array) {
  const ofBoth = (score: Scorer): [number, number] => [score(higher), score(lower)];
  const [top, bottom] = ofBoth(queryScorer(plan, scoring));
  if (top <= bottom) return undefined;

  function exchange(node: Plan): Exchange[] {
    const values = ofBoth(valueScorer(node, scoring));
    if (values[0] === values[1]) return [];
    const score = queryScorer(reading(plan, node, higher.length), scoring);
    const lifted = score(Float64Array.of(...lower, values[0]));
    const dropped = score(Float64Array.of(...higher, values[1]));
    const effect = rounded(lifted - bottom + top - dropped);
    return [{ node, values, lifted, suffices: lifted >= top, effect }];
  }
  const strongest = (node: Plan) =>
    operandsOf(node)
      .flatMap(exchange)
      .sort((a, b) => b.effect - a.effect)[0];

  let part = strongest(plan) ?? exchange(plan)[0]!;
  for (let inner; (inner = strongest(part.node))?.suffices;) part = inner;
  return part;
}
