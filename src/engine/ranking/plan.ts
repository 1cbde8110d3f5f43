import {
  childPath,
  ROOT,
  timesWeight,
  type Operator,
  type Path,
  type QueryNode,
  type Term,
} from '../query/tree.ts';

// A plan is the query as it is scored: without its operands of weight 0, and with a column for each
// distinct term. Every node keeps its path in the written tree.

export interface PlanTerm extends Term {
  path: Path;
  column: number;
}

interface PlanNegation {
  kind: 'not';
  operand: Plan;
  weight: number;
  path: Path;
}

export interface PlanClause {
  kind: Operator;
  operands: Plan[];
  p?: number;
  weight: number;
  path: Path;
}

export type Plan = PlanTerm | PlanNegation | PlanClause;

export const isClause = (node: Plan): node is PlanClause => 'operands' in node;

export function planOf(node: QueryNode, columnOf: (term: Term) => number, path = ROOT): Plan | undefined {
  if (node.weight === 0) return undefined;
  // Many times faster than a spread that is followed by new keys.
  if (node.kind === 'term') return { path, column: columnOf(node), ...node };
  if (node.kind === 'not') {
    const operand = planOf(node.operand, columnOf, childPath(path, 0));
    return operand && timesWeight({ ...node, path, operand: { ...operand, weight: 1 } }, operand.weight);
  }
  const operands = node.operands
    .map((operand, i) => planOf(operand, columnOf, childPath(path, i)))
    .filter((operand) => operand !== undefined);
  if (operands.length > 1) return { path, ...node, operands };
  return operands[0] && timesWeight(operands[0], node.weight);
}

/** Every node, parents first. */
export function nodesOf(node: Plan, nodes: Plan[] = []) {
  nodes.push(node);
  if (node.kind === 'not') nodesOf(node.operand, nodes);
  else if (node.kind !== 'term') for (const operand of node.operands) nodesOf(operand, nodes);
  return nodes;
}

/** Each term with its written weight, which a NOT directly above it carries, and whether it is negated. */
export function signedTerms(
  node: Plan,
  negated = false,
  weight = node.weight,
): { term: PlanTerm; negated: boolean }[] {
  if (node.kind === 'term') return [{ term: { ...node, weight }, negated }];
  if (node.kind === 'not') return signedTerms(node.operand, !negated, weight);
  return node.operands.flatMap((operand) => signedTerms(operand, negated));
}

/** The query as a set: its distinct terms that are not negated, each with its largest weight. */
export function termSetOf(plan: Plan): PlanClause | undefined {
  const heaviest = new Map<number, PlanTerm>();
  for (const { term, negated } of signedTerms(plan)) {
    if (!negated && term.weight > (heaviest.get(term.column)?.weight ?? 0)) heaviest.set(term.column, term);
  }
  return heaviest.size > 0
    ? { kind: 'or', operands: [...heaviest.values()], weight: 1, path: ROOT }
    : undefined;
}
