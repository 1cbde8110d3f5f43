import { checkChoice, checkRange } from '../checks.ts';
import type { Index } from '../indexing/build-index.ts';
import { modelOf, PARAMETERS, type ParameterName } from '../models/index.ts';
import { stepsOver } from '../models/steps.ts';
import { THRESHOLD_RANGE } from '../ranking/run.ts';
import { prepare, runTopic, summarise, type EvaluateOptions, type Evaluation } from './evaluate.ts';
import type { TestCollection } from './topics.ts';

/** What can change without a new look at the index. */
type Sweepable = ParameterName | 'threshold';

export interface SweepOptions extends EvaluateOptions {
  parameter: Sweepable;
  /** By default, 30 steps over the parameter's whole range. */
  values?: number[];
}

export interface SweepStep extends Evaluation {
  value: number;
  /** The share of the steps that are done, this one included. */
  progress: number;
}

/** Evaluates a run at each value of one parameter. A step is computed only when the caller asks for it. */
export function sweep(
  index: Index,
  collection: TestCollection,
  options: SweepOptions,
): Generator<SweepStep, void> {
  const { settings, topics, leftOut, gatherTopic } = prepare(index, collection, options, {
    parameter: 'p',
    values: [] as number[],
  });
  const { parameter } = options;
  checkChoice('parameter', parameter, [
    ...modelOf(settings.model).parameters.map(({ name }) => name),
    'threshold',
  ]);
  const range = PARAMETERS.find(({ name }) => name === parameter) ?? THRESHOLD_RANGE;
  const values = options.values ?? stepsOver(range);
  if (!Array.isArray(values)) throw new RangeError('values must be a list of numbers.');
  for (const value of values) checkRange(parameter, value, range);

  // An inner generator, so that bad options are refused at the call and not at the first step.
  function* steps() {
    const gathered = topics.map(gatherTopic);
    for (const [step, value] of values.entries()) {
      const results = gathered.map((topic) => runTopic(topic, { ...settings, [parameter]: value }));
      yield { value, progress: (step + 1) / values.length, ...summarise(results, topics, leftOut) };
    }
  }
  return steps();
}
