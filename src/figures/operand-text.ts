import { printQuery } from '../engine/query/print.ts';
import type { QueryNode } from '../engine/query/tree.ts';

/** A node's label beside its value, which is before its weight. */
export const operandText = (node: QueryNode) => printQuery({ ...node, weight: 1 });
