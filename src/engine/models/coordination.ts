import { fraction, weightedMean } from './arithmetic.ts';
import { defineModel } from './model.ts';

/** Coordination level: the share of the query's terms that the document has. */
export const coordination = defineModel({
  id: 'coordination',
  kind: 'terms',
  reads: 'presence',
  queryWeights: 'ignored',
  parameters: [],
  percent: true,
  operator: ({ weights }) => weightedMean(weights.map(() => 1)),
  outOf: (weights) => weights.length,
  formula: ({ d }) => ({ general: fraction('M', 'N'), filled: fraction(d.join('+'), `${d.length}`) }),
});
