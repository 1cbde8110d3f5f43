import { largest, smallestOf } from './arithmetic.ts';
import { buellOperands, withBuellProduct } from './buell.ts';
import { defineModel, type Operation } from './model.ts';

const gammaOf = ({ kind, parameters }: Operation<'gammaAnd' | 'gammaOr'>) =>
  kind === 'and' ? parameters.gammaAnd : parameters.gammaOr;

/** Waller & Kraft 1979. Fox's MMM is the same, with C_or = γ_or and C_and = 1 − γ_and. */
export const wallerKraft = defineModel({
  id: 'waller-kraft',
  kind: 'structured',
  reads: 'weight',
  queryWeights: 'byProduct',
  parameters: [
    { name: 'gammaOr', symbol: 'γ', operator: 'or', min: 0.5, max: 1, initial: 0.7 },
    { name: 'gammaAnd', symbol: 'γ', operator: 'and', min: 0, max: 0.5, initial: 0.3 },
  ],
  operator(operation) {
    const gamma = gammaOf(operation);
    const { weights } = operation;
    const smallest = smallestOf(weights.length);
    return withBuellProduct(weights, (d) => (1 - gamma) * smallest(d) + gamma * largest(d));
  },
  formula(worked) {
    const { operands, symbol } = buellOperands(worked);
    const [gamma, list] = [worked.n(gammaOf(worked)), operands.join(',\\ ')];
    return {
      general: String.raw`(1-\gamma)\min ${symbol}+\gamma\max ${symbol}`,
      filled: String.raw`(1-${gamma})\min(${list})+${gamma}\max(${list})`,
    };
  },
});
