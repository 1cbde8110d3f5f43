import { total, weightedMean } from '../models/arithmetic.ts';
import { modelOf, type ParameterName } from '../models/index.ts';
import type { Operation } from '../models/model.ts';
import type { Plan } from '../ranking/plan.ts';
import type { Scoring } from '../ranking/run.ts';
import { operationOf, rounded } from '../ranking/score.ts';
import { planFor, scoresOf, type Task } from './task.ts';

// A slip bends the model's own operator, or the query. No operator is written a second time.

interface Step extends Operation<ParameterName> {
  values: number[];
  /** The right value of this step, or of one changed from it. */
  right: (change?: Partial<Omit<Step, 'right'>>) => number;
}

type Mistake = (task: Task) => number[];

/** The same slip at every AND and OR. */
const atEachStep =
  (slip: (step: Step) => number): Mistake =>
  ({ query, scoring, rows }) => {
    function valueOf(node: Plan, row: number[]): number {
      if (node.kind === 'term') return row[node.column]!;
      if (node.kind === 'not') return 1 - valueOf(node.operand, row);
      const step = { ...operationOf(node, scoring), values: node.operands.map((each) => valueOf(each, row)) };
      const right: Step['right'] = (change) => {
        const changed = { ...step, ...change };
        return modelOf(scoring.model).operator(changed)(Float64Array.from(changed.values));
      };
      return slip({ ...step, right });
    }
    return rows.map((row) => rounded(valueOf(planFor(query), row)));
  };

/** A slip in the p-norm's distance from its corner. `divisor` is the right one, Σ qᵖ. */
const inDistance = (slip: (distance: number, of: { p: number; n: number; divisor: number }) => number) =>
  atEachStep(({ kind, weights, parameters: { p }, right }) => {
    const flip = (value: number) => (kind === 'and' ? 1 - value : value);
    return flip(slip(flip(right()), { p, n: weights.length, divisor: total(weights.map((q) => q ** p)) }));
  });

const misreading =
  (rewrite: (query: string) => string): Mistake =>
  (task) =>
    scoresOf({ ...task, query: rewrite(task.query) });

const scoredAs =
  (change: Partial<Scoring>): Mistake =>
  (task) =>
    scoresOf({ ...task, scoring: { ...task.scoring, ...change } });

const paicePowers = ({ kind, values, parameters }: Step) =>
  values.map((_, i) => (kind === 'and' ? parameters.rAnd : parameters.rOr) ** i);

const swapped = misreading((query) => query.replace(/AND|OR/g, (word) => (word === 'OR' ? 'AND' : 'OR')));

const MISTAKES = {
  swapped,
  ignoredNot: misreading((query) => query.replaceAll('NOT ', '')),
  ignoredBrackets: misreading((query) => query.replace(/[()]/g, '')),
  ignoredWeights: misreading((query) => query.replace(/\^[\d.]+/g, '')),
  average: scoredAs({ model: 'pnorm', p: 1 }),
  minMax: scoredAs({ model: 'fuzzy' }),
  chained: atEachStep(({ values, right }) =>
    values.reduce((a, b) => right({ values: [a, b], weights: [1, 1] })),
  ),
  exclusiveOr: atEachStep(({ kind, values, right }) =>
    kind === 'or' ? Number(total(values) === 1) : right(),
  ),
  multiplied: atEachStep(({ kind, values, right }) =>
    kind === 'and' ? values.reduce((a, b) => a * b) : right(),
  ),

  noRoot: inDistance((distance, { p }) => distance ** p),
  noDivision: inDistance((distance, { p, divisor }) => distance * divisor ** (1 / p)),
  dividedAfterRoot: inDistance((distance, { p, divisor }) => (distance * divisor ** (1 / p)) / divisor),
  dividedByCount: inDistance((distance, { p, n, divisor }) => distance * (divisor / n) ** (1 / p)),
  noComplement: atEachStep(({ kind, right }) => (kind === 'and' ? 1 - right() : right())),
  strayComplement: atEachStep(({ kind, right }) => (kind === 'or' ? 1 - right() : right())),
  weightsNotRaised: atEachStep(({ weights, parameters: { p }, right }) =>
    right({ weights: weights.map((q) => q ** (1 / p)) }),
  ),

  gammaReversed: atEachStep(({ parameters, right }) => {
    const { gamma, gammaAnd, gammaOr } = parameters;
    return right({
      parameters: { ...parameters, gamma: 1 - gamma, gammaAnd: 1 - gammaAnd, gammaOr: 1 - gammaOr },
    });
  }),

  /** With one r for both operators, the other operator is the other order. */
  sortedBackwards: swapped,
  unsorted: atEachStep((step) => weightedMean(paicePowers(step))(Float64Array.from(step.values))),
  noPowerSum: atEachStep((step) => step.right() * total(paicePowers(step))),
  countForPowerSum: atEachStep((step) => (step.right() * total(paicePowers(step))) / step.values.length),
} satisfies Record<string, Mistake>;

export type ScoringSlip = keyof typeof MISTAKES;

/** Each document's score for someone who makes the slip. */
export const scoresWith = (slip: ScoringSlip, task: Task) => MISTAKES[slip](task);
