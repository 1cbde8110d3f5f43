import { fraction, weightedMean } from './arithmetic.ts';
import { buellFactors, buellOperands, withBuellProduct } from './buell.ts';
import { defineModel, type Operation } from './model.ts';

const rOf = ({ kind, parameters }: Operation<'rAnd' | 'rOr'>) =>
  kind === 'and' ? parameters.rAnd : parameters.rOr;

/** Paice 1984: a mean of the sorted operands, each counting r times as much as the one before. */
export const paice = defineModel({
  id: 'paice',
  kind: 'structured',
  reads: 'weight',
  queryWeights: 'byProduct',
  parameters: [
    { name: 'rOr', symbol: 'r', operator: 'or', min: 0, max: 1, initial: 0.7 },
    { name: 'rAnd', symbol: 'r', operator: 'and', min: 0, max: 1, initial: 1 },
  ],
  operator(operation) {
    const powers = operation.weights.map((_, i) => rOf(operation) ** i);
    // The values are sorted descending, which puts the zeros last. So AND takes its powers from the far end.
    const mean = weightedMean(operation.kind === 'or' ? powers : powers.reverse());
    return withBuellProduct(operation.weights, (d) => mean(d.sort().reverse()));
  },
  formula(worked) {
    const { operands, symbol } = buellOperands(worked);
    const factors = buellFactors(worked.weights);
    const direction = worked.kind === 'and' ? 1 : -1;
    const sorted = operands
      .map((text, i) => ({ text, value: worked.values[i]! * factors[i]! }))
      .sort((a, b) => direction * (a.value - b.value));
    const r = worked.n(rOf(worked));
    const power = (i: number) => (i === 0 ? '1' : i === 1 ? r : `${r}^{${i}}`);
    const order = worked.kind === 'and' ? String.raw`\nearrow` : String.raw`\searrow`;
    return {
      general: String.raw`\frac{\sum r^{i-1}\,${symbol}}{\sum r^{i-1}}\ \ (${symbol}${order})`,
      filled: fraction(
        sorted.map(({ text }, i) => (i === 0 ? text : String.raw`${power(i)}\cdot ${text}`)).join('+'),
        sorted.map((_, i) => power(i)).join('+'),
      ),
    };
  },
});
