import type { Operator } from '../query/tree.ts';

export interface Parameter<Name extends string = string> {
  name: Name;
  /** How a textbook writes it: a letter, and the operator that it belongs to, if only one. */
  symbol: string;
  operator?: Operator;
  min: number;
  max: number;
  initial: number;
}

/** One AND or OR, as a model sees it. */
export interface Operation<Name extends string = string> {
  kind: Operator;
  /** The query weights, all above 0. */
  weights: number[];
  parameters: Record<Name, number>;
}

/**
 * Operand values in, score out. It may overwrite the values.
 * It may be given only some, with their `places` among the operands, and the others are then 0.
 * An AND is called in that way only if its weights are equal.
 */
export type Combine = (values: Float64Array, places?: Int32Array) => number;

/** An operation with its operands, ready to be typeset. */
export interface Worked<Name extends string = string> extends Operation<Name> {
  values: number[];
  /** The values, as LaTeX. */
  d: string[];
  /** Whether any weight differs from 1, so that the formula has to show them. */
  weighted: boolean;
  /** Writes a number as LaTeX. */
  n: (value: number) => string;
}

/** The weights with which `operand op (the rest)` scores exactly as the flat clause does. */
export interface Regrouped {
  operand: number;
  rest: number;
  withinRest: number[];
}

export interface Model<Id extends string = string, Name extends string = string> {
  id: Id;
  /** A model of kind `terms` reads the query as the set of its terms that are not negated. */
  kind: 'structured' | 'terms';
  /** A term's value in a document: 1 or 0, its weight, or its weight over the document's norm. */
  reads: 'presence' | 'weight' | 'unitWeight';
  queryWeights: 'own' | 'byProduct' | 'ignored';
  parameters: Parameter<Name>[];
  /** The only definition of the operator. Ranking, explanation and contours all call it. */
  operator(operation: Operation<NoInfer<Name>>): Combine;
  /** LaTeX: the formula in symbols, then with the numbers filled in. */
  formula(worked: Worked<NoInfer<Name>>): { general: string; filled: string };
  /** Present where one operand can be set against the rest without changing any score. */
  regroup?(operation: Operation<NoInfer<Name>>, weight: number, others: number[]): Regrouped;
  /** Where a score is a share, what it is a share of: 0.7 of 10 is shown as "7 of 10". */
  outOf?(weights: number[]): number;
  /** Scores are shown as percentages. */
  percent?: boolean;
}

export const defineModel = <Id extends string, Name extends string = never>(
  model: Model<Id, Name>,
): Model<Id, Name> => model;
