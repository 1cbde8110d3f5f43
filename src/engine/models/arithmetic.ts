import type { Combine, Worked } from './model.ts';

/** Which operand the value at `i` belongs to. */
export const operandAt = (i: number, places: Int32Array | undefined) => (places ? places[i]! : i);

/** The least of so many operands, of which those that are not given are 0. */
export const smallestOf = (operands: number) => (values: Float64Array) => {
  if (values.length < operands) return 0;
  let result = 1;
  for (let i = 0; i < values.length; i++) if (values[i]! < result) result = values[i]!;
  return result;
};

export function largest(values: Float64Array) {
  let result = 0;
  for (let i = 0; i < values.length; i++) if (values[i]! > result) result = values[i]!;
  return result;
}

export const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

/** Weights over the largest of them, so that no sum or power overflows. */
export function relative(weights: number[]) {
  const heaviest = Math.max(...weights);
  return weights.map((weight) => weight / heaviest);
}

/** Σ qᵢdᵢ / divisor. */
export const innerProduct =
  (q: number[], divisor: number): Combine =>
  (d, places) => {
    let sum = 0;
    for (let i = 0; i < d.length; i++) sum += q[operandAt(i, places)]! * d[i]!;
    return sum / divisor;
  };

/** Σ qᵢdᵢ / Σ qᵢ. */
export function weightedMean(weights: number[]) {
  const q = relative(weights);
  return innerProduct(q, total(q));
}

/** LaTeX for each qᵢ·xᵢ, or for xᵢ alone in a query without weights. */
export const products = ({ weighted, weights, n }: Worked, x: string[]) =>
  weighted ? x.map((factor, i) => String.raw`${n(weights[i]!)}\cdot ${factor}`) : x;

export const fraction = (above: string, below: string) => String.raw`\frac{${above}}{${below}}`;

export const meanFormula = (worked: Worked) => ({
  general: worked.weighted ? String.raw`\frac{\sum q_i d_i}{\sum q_i}` : String.raw`\frac{\sum d_i}{n}`,
  filled: fraction(
    products(worked, worked.d).join('+'),
    worked.weighted ? worked.weights.map(worked.n).join('+') : `${worked.d.length}`,
  ),
});
