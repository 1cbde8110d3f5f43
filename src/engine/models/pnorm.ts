import { fraction, largest, products, relative, total } from './arithmetic.ts';
import { defineModel, type Combine, type Operation, type Worked } from './model.ts';

/** (Σ qᵢᵖxᵢᵖ / Σ qᵢᵖ)^(1/p), with the largest product factored out so that no power underflows. */
function normalisedDistance(weights: number[], p: number): Combine {
  const q = relative(weights);
  const divisor = total(q.map((weight) => weight ** p));
  return (x) => {
    for (let i = 0; i < x.length; i++) x[i]! *= q[i]!;
    const top = largest(x);
    if (top === 0 || p === Infinity) return top;
    let sum = 0;
    for (let i = 0; i < x.length; i++) if (x[i]! > 0) sum += x[i] === top ? 1 : (x[i]! / top) ** p;
    return top * (sum / divisor) ** (1 / p);
  };
}

/** OR is the distance from the corner of zeros; AND is 1 less the distance from the corner of ones. */
export function pnormOperator({ kind, weights, parameters }: Operation<'p'>): Combine {
  const distance = normalisedDistance(weights, parameters.p);
  if (kind === 'or') return distance;
  return (d) => {
    for (let i = 0; i < d.length; i++) d[i] = 1 - d[i]!;
    return 1 - distance(d);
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
  const root = (above: string, below: string, power: string) =>
    String.raw`${lead}\left(${fraction(above, below)}\right)^{1/${power}}`;
  const q = weights.map((weight) => `${n(weight)}^{${p}}`);
  const terms = d.map((value, i) => `${weighted ? `${q[i]}\\cdot ` : ''}${gap(value)}^{${p}}`);
  return {
    general: root(
      String.raw`\sum ${weighted ? 'q_i^p ' : ''}${gap('d_i')}^p`,
      weighted ? '\\sum q_i^p' : 'n',
      'p',
    ),
    filled: root(terms.join('+'), weighted ? q.join('+') : `${d.length}`, p),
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
