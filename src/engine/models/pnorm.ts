import { fraction, operandAt, products, relative, total } from './arithmetic.ts';
import { defineModel, type Combine, type Operation, type Worked } from './model.ts';
import { power, root } from './power.ts';

/**
 * OR is the distance from the corner of zeros, and AND is 1 less the distance from the corner of ones.
 * The distance is (Σ qᵢᵖxᵢᵖ / Σ qᵢᵖ)^(1/p), with the largest product factored out so that no power underflows.
 */
export function pnormOperator({ kind, weights, parameters: { p } }: Operation<'p'>): Combine {
  const corner = kind === 'and' ? 1 : 0;
  const q = new Float64Array(relative(weights));
  const divisor = q.reduce((sum, weight) => sum + (weight === 1 ? 1 : power(weight, p)), 0);

  return (d, places) => {
    let top = 0;
    let sum = 0;
    // Products of 1 need no power, and are only counted. Each operand that an AND is not given is one of them.
    let ones = corner * (q.length - d.length);
    for (let i = 0; i < d.length; i++) {
      if (d[i] === corner) continue;
      const x = q[operandAt(i, places)]! * Math.abs(corner - d[i]!);
      if (x === 1) ones++;
      else if (x > top) {
        sum = top === 0 ? 1 : sum * power(top / x, p) + 1;
        top = x;
      } else if (x > 0) sum += x === top ? 1 : power(x / top, p);
    }
    if (ones > 0) {
      sum = top === 0 ? ones : sum * power(top, p) + ones;
      top = 1;
    }
    return Math.abs(corner - (top === 0 || p === Infinity ? top : top * root(sum / divisor, p)));
  };
}

export function pnormFormula(worked: Worked<'p'>) {
  const { kind, weights, weighted, d, n } = worked;
  const lead = kind === 'and' ? '1-' : '';
  const gap = (value: string) => (kind === 'and' ? `(1-${value})` : value);

  if (worked.parameters.p === Infinity) {
    const list = products(worked, weighted ? d.map(gap) : d).join(',\\ ');
    const pick = kind === 'and' ? String.raw`\min` : String.raw`\max`;
    if (!weighted) return { general: `${pick} d_i`, filled: `${pick}(${list})` };
    return {
      general: lead + fraction(String.raw`\max q_i ${gap('d_i')}`, String.raw`\max q_i`),
      filled: lead + fraction(String.raw`\max(${list})`, n(Math.max(...weights))),
    };
  }

  const p = n(worked.parameters.p);
  const distance = (above: string, below: string, exponent: string) =>
    String.raw`${lead}\left(${fraction(above, below)}\right)^{1/${exponent}}`;
  const q = weights.map((weight) => `${n(weight)}^{${p}}`);
  const terms = d.map((value, i) => `${weighted ? `${q[i]}\\cdot ` : ''}${gap(value)}^{${p}}`);
  return {
    general: distance(
      String.raw`\sum ${weighted ? 'q_i^p ' : ''}${gap('d_i')}^p`,
      weighted ? '\\sum q_i^p' : 'n',
      'p',
    ),
    filled: distance(terms.join('+'), weighted ? q.join('+') : `${d.length}`, p),
  };
}

/** Salton, Fox & Wu 1983. */
export const pnorm = defineModel({
  id: 'pnorm',
  kind: 'structured',
  reads: 'weight',
  queryWeights: 'own',
  parameters: [{ name: 'p', symbol: 'p', min: 1, max: Infinity, initial: 2 }],
  operator: pnormOperator,
  formula: pnormFormula,
  regroup({ parameters: { p } }, operand, others) {
    const spread = p === Infinity ? 1 : total(relative(others).map((weight) => weight ** p)) ** (1 / p);
    return { operand, rest: Math.max(...others) * spread, withinRest: others };
  },
});
