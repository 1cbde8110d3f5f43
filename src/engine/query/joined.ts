import { timesWeight, type Operator, type QueryNode } from './tree.ts';

/** What a clause carries besides its operands. */
export interface ClauseSettings {
  weight: number;
  p?: number | undefined;
}

/** One or more operands under an operator. A single one needs none. */
export const joined = (
  kind: Operator,
  operands: QueryNode[],
  { weight, p }: ClauseSettings = { weight: 1 },
): QueryNode =>
  operands.length === 1
    ? timesWeight(operands[0]!, weight)
    : { kind, operands, weight, ...(p !== undefined && { p }) };
