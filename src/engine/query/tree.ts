import type { Zone } from '../collection.ts';
import type { Span } from '../problems.ts';

/** A word or a phrase. */
export interface Words {
  /** As typed, without quotes or the final star. */
  text: string;
  forms: string[];
  /** The last form is a prefix. */
  truncated: boolean;
}

/** Whatever has its own count and df: a word, a phrase, a truncated word or a NEAR. */
export interface Term {
  kind: 'term';
  words: Words;
  near?: { distance: number; words: Words };
  zone?: Zone;
  weight: number;
  span: Span;
}

/** It carries its operand's weight, since a weight belongs to the operand as the parent sees it. */
export interface Negation {
  kind: 'not';
  operand: QueryNode;
  weight: number;
}

export type Operator = 'and' | 'or';

export interface Clause {
  kind: Operator;
  operands: QueryNode[];
  /** The operator's own p, as in AND^3. */
  p?: number;
  weight: number;
}

export type QueryNode = Term | Negation | Clause;

/** A node's address: the positions that lead to it, as in "0.2". */
export type Path = string;
export const ROOT: Path = '';
export const childPath = (parent: Path, position: number): Path =>
  parent === ROOT ? `${position}` : `${parent}.${position}`;
const stepsOf = (path: Path) => (path === ROOT ? [] : path.split('.').map(Number));

export const childrenOf = (node: QueryNode) =>
  node.kind === 'term' ? [] : node.kind === 'not' ? [node.operand] : node.operands;

export const nodeAt = (root: QueryNode, path: Path) =>
  stepsOf(path).reduce<QueryNode | undefined>((node, step) => node && childrenOf(node)[step], root);

/** A copy of the tree with one node changed. */
export function changeAt(root: QueryNode, path: Path, change: (node: QueryNode) => QueryNode) {
  const visit = (node: QueryNode, [step, ...rest]: number[]): QueryNode => {
    if (step === undefined) return change(node);
    if (node.kind === 'term') return node;
    if (node.kind === 'not') return { ...node, operand: visit(node.operand, rest) };
    return { ...node, operands: node.operands.with(step, visit(node.operands[step]!, rest)) };
  };
  return visit(root, stepsOf(path));
}

/** The node that holds the weight of the node at `path`: itself, or the outermost NOT directly above it. */
export function weightHolder(root: QueryNode, path: Path): Path {
  const parent = stepsOf(path).slice(0, -1).join('.');
  return path !== ROOT && nodeAt(root, parent)?.kind === 'not' ? weightHolder(root, parent) : path;
}

/** Weights that meet multiply. Fifteen digits drop the binary noise of 0.1 × 3. */
export const timesWeight = <Node extends { weight: number }>(node: Node, factor: number): Node =>
  factor === 1 ? node : { ...node, weight: Number((node.weight * factor).toPrecision(15)) };

export const negate = (operand: QueryNode): Negation => ({
  kind: 'not',
  operand: { ...operand, weight: 1 },
  weight: operand.weight,
});

/** The same for every spelling of the same words. */
export const wordsKey = ({ forms, truncated }: Words) => forms.join(' ') + (truncated ? '*' : '');
