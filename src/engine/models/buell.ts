import { operandAt, products } from './arithmetic.ts';
import type { Combine, Worked } from './model.ts';

// Models with no query weights in the literature take Buell's product: an operand is dᵢ·qᵢ / max(1, max q).

export function buellFactors(weights: number[]) {
  const scale = Math.max(1, ...weights);
  return weights.map((weight) => weight / scale);
}

export function withBuellProduct(weights: number[], combine: Combine): Combine {
  const factors = buellFactors(weights);
  return (d, places) => {
    for (let i = 0; i < d.length; i++) d[i]! *= factors[operandAt(i, places)]!;
    return combine(d);
  };
}

/** LaTeX for the operands, and for one of them in symbols. */
export function buellOperands(worked: Worked) {
  const scale = Math.max(1, ...worked.weights);
  const operands = products(worked, worked.d).map((each) =>
    scale > 1 ? `${each}/${worked.n(scale)}` : each,
  );
  const symbol = !worked.weighted ? 'd_i' : scale > 1 ? String.raw`q_i d_i/q_{\max}` : 'q_i d_i';
  return { operands, symbol };
}
