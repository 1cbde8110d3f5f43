import { meanFormula, total, weightedMean } from './arithmetic.ts';
import { defineModel } from './model.ts';

/** Sum of weights, over the most that a document could reach. */
export const sum = defineModel({
  id: 'sum',
  kind: 'terms',
  reads: 'weight',
  queryWeights: 'own',
  parameters: [],
  operator: ({ weights }) => weightedMean(weights),
  outOf: total,
  formula: meanFormula,
});
