import { modelOf } from '../../engine/models/index.ts';
import { stepsOver } from '../../engine/models/steps.ts';
import type { ValueRequest } from '../../worker/questions/lessons/values.ts';
import { fileOf } from '../collections/file-of.ts';
import { pack } from '../collections/packed.ts';
import { readSetup } from '../link.ts';
import { parseParams, toParams, type Params } from '../params.ts';
import { withoutSource } from '../navigate.ts';
import { readSurroundings } from '../surroundings.ts';
import type { Lesson, Step } from './format.ts';

/** The parameters of a link or of its fragment. Those about the reader, such as the language, are not a lesson's to set. */
export function paramsOf(link: string): Params {
  const params = parseParams(link.replace(/^(\w+:\/\/[^#]*)?#/, ''));
  readSurroundings((name) => void delete params[name]);
  return params;
}

/** How a step begins, but for a collection that the lesson carries. */
function opening(lesson: Lesson, step: Step): Params {
  const [shared, own] = [paramsOf(lesson.setup), paramsOf(step.setup)];
  const namesSource = Object.keys(withoutSource(own)).length < Object.keys(own).length;
  // Without a query, the collection's first example would bring settings of its own.
  return { q: '', ...(namesSource ? withoutSource(shared) : shared), ...own };
}

export const changeOf = (step: Step) => paramsOf(step.try?.setup ?? '');

/** What differs at the end of a step: the learner's change, and the document that the explanation is about. */
export const endOf = (step: Step) => ({ ...changeOf(step), ...toParams({ doc: step.try?.select }) });

/** A collection that the lesson carries, packed for a link; nothing if it is too large for one. */
export const packCollection = ({ collections }: Lesson, name: string) =>
  pack(fileOf({ name, ...collections[name]! }));

/** The link's parameters with which a step begins. */
export async function setupOf(lesson: Lesson, step: Step): Promise<Params> {
  const params = opening(lesson, step);
  if (step.collection === undefined) return params;
  return { ...withoutSource(params), data: (await packCollection(lesson, step.collection))! };
}

/** At how many values to look for a swap. Bisection does the rest. */
const SWEEP_VALUES = 101;

/** A value of a step, as a question for the worker. */
export function requestOf(lesson: Lesson, step: Step, value: Step['values'][string]): ValueRequest {
  const params = { ...opening(lesson, step), ...(value.after && changeOf(step)), ...paramsOf(value.with) };
  const { run, node = '', topic, marks, evaluate } = readSetup(params).setup;
  const { runs, chosen, measure, ties, marked } = evaluate;
  const parameters = modelOf(run.model).parameters.slice(0, 1);
  return {
    get: value.get,
    doc: value.doc,
    rival: value.rival,
    term: value.term,
    run,
    node,
    judged: { topic, marks },
    tested: { run: runs[chosen]!, measure, ties, marked },
    sweeps: parameters.map((parameter) => ({
      name: parameter.name,
      values: stepsOver(parameter, SWEEP_VALUES),
    })),
  };
}
