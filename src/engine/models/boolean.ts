import { largest, smallestOf } from './arithmetic.ts';
import { defineModel } from './model.ts';

export const boolean = defineModel({
  id: 'boolean',
  kind: 'structured',
  reads: 'presence',
  queryWeights: 'ignored',
  parameters: [],
  operator: ({ kind, weights }) => (kind === 'and' ? smallestOf(weights.length) : largest),
  regroup: (_, operand, withinRest) => ({ operand, rest: 1, withinRest }),
  formula({ kind, d }) {
    const sign = kind === 'and' ? String.raw`\land ` : String.raw`\lor `;
    return { general: String.raw`d_1${sign}\dots${sign}d_n`, filled: d.join(sign) };
  },
});
