import { meanFormula, weightedMean } from './arithmetic.ts';
import { defineModel } from './model.ts';
import { pnormFormula, pnormOperator } from './pnorm.ts';

const AT_INFINITY = { parameters: { p: Infinity } };

/** Smith 1990: a blend of the p-norm at p = ∞ and at p = 1. */
export const infiniteOne = defineModel({
  id: 'infinite-one',
  kind: 'structured',
  reads: 'weight',
  queryWeights: 'own',
  parameters: [{ name: 'gamma', symbol: 'γ', min: 0, max: 1, initial: 0.5 }],
  operator(operation) {
    const { gamma } = operation.parameters;
    const mean = weightedMean(operation.weights);
    const extreme = pnormOperator({ ...operation, ...AT_INFINITY });
    return (d, places) => (1 - gamma) * mean(d, places) + gamma * extreme(d, places);
  },
  formula(worked) {
    const [extreme, mean] = [pnormFormula({ ...worked, ...AT_INFINITY }), meanFormula(worked)];
    const blend = (gamma: string, form: 'general' | 'filled') => {
      const first =
        worked.weighted && worked.kind === 'and' ? `\\left(${extreme[form]}\\right)` : extreme[form];
      return String.raw`${gamma}\cdot ${first}+(1-${gamma})\cdot ${mean[form]}`;
    };
    return {
      general: blend('\\gamma', 'general'),
      filled: blend(worked.n(worked.parameters.gamma), 'filled'),
    };
  },
});
