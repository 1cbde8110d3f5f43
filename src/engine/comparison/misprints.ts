import { total } from '../models/arithmetic.ts';

// The p-norm formulas as an encyclopedia summary misprints them, so that a lesson can show what they give.

export interface Operands {
  d: number[];
  q: number[];
  p: number;
}

const powers = (values: number[], p: number) => total(values.map((value) => value ** p));

/** OR with the "1 −" that belongs to AND alone. */
export const misprintedOr = ({ d, q, p }: Operands) =>
  1 - (total(d.map((value, i) => (q[i]! * value) ** p)) / powers(q, p)) ** (1 / p);

/** AND divided by the document's weights in the place of the query's. */
export const misprintedAnd = ({ d, q, p }: Operands) =>
  1 - (total(d.map((value, i) => (q[i]! * (1 - value)) ** p)) / powers(d, p)) ** (1 / p);

/** The maximum runs over all terms, but what it maximises is this term's own idf. */
export const misprintedIdfPart = (idf: number) => idf / idf;
