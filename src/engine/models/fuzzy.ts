import { largest, smallestOf } from './arithmetic.ts';
import { buellFactors, buellOperands, withBuellProduct } from './buell.ts';
import { defineModel } from './model.ts';

/** Fuzzy sets: Radecki 1979, Bookstein 1980, Buell 1981. */
export const fuzzy = defineModel({
  id: 'fuzzy',
  kind: 'structured',
  reads: 'weight',
  queryWeights: 'byProduct',
  parameters: [],
  operator: ({ kind, weights }) =>
    withBuellProduct(weights, kind === 'and' ? smallestOf(weights.length) : largest),
  regroup(_, weight, others) {
    const [operand, ...withinRest] = buellFactors([weight, ...others]);
    return { operand: operand!, rest: 1, withinRest };
  },
  formula(worked) {
    const { operands, symbol } = buellOperands(worked);
    const pick = worked.kind === 'and' ? String.raw`\min` : String.raw`\max`;
    return { general: `${pick} ${symbol}`, filled: String.raw`${pick}(${operands.join(',\\ ')})` };
  },
});
