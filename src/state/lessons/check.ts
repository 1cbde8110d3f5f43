import { checkDocuments } from '../../engine/indexing/check-documents.ts';
import { SoftboolError, type Notice, type Values } from '../../engine/problems.ts';
import { parseQuery } from '../../engine/query/parse.ts';
import { VOCABULARY } from '../../worker/questions/lessons/vocabulary.ts';
import type english from '../../content/locales/en/learn.json';
import { readSetup } from '../link.ts';
import { comparisonsOf, isNumeral } from './answers.ts';
import { inLanguage, PLACEHOLDER, textsOf, type Lesson, type Step } from './format.ts';
import { changeOf, packCollection, paramsOf } from './setups.ts';

// What the shape of a lesson cannot say: that its parts fit each other.

/** A mistake in a lesson, and where it is. Positions in a field count from 1, as steps do. */
export interface Fault {
  step?: number | undefined;
  field: string;
  reason: keyof typeof english.faults | Notice;
  values?: Values;
}

type Faults = Generator<Fault>;

function* refusal(field: string, action: () => unknown): Faults {
  try {
    action();
  } catch (error) {
    if (!(error instanceof SoftboolError)) throw error;
    yield { field, reason: error.toNotice() };
  }
}

function* linkFaults(field: string, link: string, under: string[] = []): Faults {
  const params = paramsOf(link);
  // Some parameters lean on others, as `chosen` does on `runs`.
  const { setup, ignored } = readSetup(Object.assign({}, ...under.map(paramsOf), params) as typeof params);
  if (ignored.length > 0) yield { field, reason: 'parameter', values: { name: ignored[0]!.slice(0, 80) } };
  const { language = 'en' } = setup.analysis;
  yield* refusal(field, () => parseQuery(params.q ?? '', { language, matrix: false }));
}

function changesIndex(link: string) {
  const { source, analysis } = readSetup(paramsOf(link)).setup;
  return Object.keys({ ...source, ...analysis }).length > 0;
}

function* valueFaults(step: Step, under: string[]): Faults {
  for (const [name, value] of Object.entries(step.values)) {
    const field = `values.${name}`;
    const entry = VOCABULARY[value.get];
    if ('needs' in entry && value[entry.needs] === undefined)
      yield { field: `${field}.${entry.needs}`, reason: 'missing' };
    if (value.after && !step.try) yield { field: 'try', reason: 'missing' };
    yield* linkFaults(`${field}.with`, value.with, under);
    if (changesIndex(value.with) || (value.after && changesIndex(step.try!.setup)))
      yield { field, reason: 'otherIndex' };
  }
}

function* numberFaults(field: string, names: string[], { values }: Step): Faults {
  for (const name of names) {
    if (!Object.hasOwn(values, name)) yield { field, reason: 'noValue', values: { name } };
    else if (VOCABULARY[values[name]!.get].notation === 'text')
      yield { field, reason: 'notNumber', values: { name } };
  }
}

function* predictionFaults(step: Step): Faults {
  const { question, choices = [], guess } = step;
  const kinds = Number(choices.length > 0) + Number(guess !== undefined);
  if (kinds !== Number(question !== undefined)) yield { field: 'question', reason: 'prediction' };
  if (step.covered && question === undefined) yield { field: 'question', reason: 'missing' };
  if (guess) yield* numberFaults('guess.value', [guess.value], step);
  if (step.choices?.every(({ when }) => when === false)) yield { field: 'choices', reason: 'noRightChoice' };
  for (const [i, { when }] of choices.entries()) {
    if (typeof when === 'boolean') continue;
    const [field, comparisons] = [`choices.${i + 1}.when`, comparisonsOf(when)];
    if (!comparisons) yield { field, reason: 'condition' };
    const names = (comparisons ?? []).flatMap(({ sides }) => sides).filter((side) => !isNumeral(side));
    yield* numberFaults(field, names, step);
  }
}

function* textFaults(step: Step, prefix = ''): Faults {
  for (const [field, text = ''] of Object.entries(textsOf(step))) {
    for (const [, name = ''] of text.matchAll(PLACEHOLDER)) {
      // A title is shown before the step's collection is open.
      if (field === 'title') yield { field: prefix + field, reason: 'valueInTitle' };
      if (!Object.hasOwn(step.values, name.trim()))
        yield { field: prefix + field, reason: 'noValue', values: { name } };
    }
  }
}

function* stepFaults(lesson: Lesson, step: Step): Faults {
  if (step.collection !== undefined && !Object.hasOwn(lesson.collections, step.collection))
    yield { field: 'collection', reason: 'noCollection', values: { name: step.collection } };
  yield* linkFaults('setup', step.setup, [lesson.setup]);
  yield* linkFaults('try.setup', step.try?.setup ?? '', [lesson.setup, step.setup]);
  if (Object.keys(readSetup(paramsOf(step.try?.setup ?? '')).setup.source).length > 0)
    yield { field: 'try.setup', reason: 'otherCollection' };
  if (step.try && Object.keys(changeOf(step)).length === 0) yield { field: 'try.setup', reason: 'noChange' };
  yield* valueFaults(step, [lesson.setup, step.setup]);
  yield* predictionFaults(step);
  yield* textFaults(step);
}

function* inSteps(steps: Step[], faultsOf: (step: Step, i: number) => Faults): Faults {
  for (const [i, step] of steps.entries())
    for (const fault of faultsOf(step, i)) yield { ...fault, step: i + 1 };
}

function* lessonFaults(lesson: Lesson): Faults {
  for (const [name, { documents }] of Object.entries(lesson.collections))
    yield* refusal(`collections.${name}`, () => checkDocuments(documents));
  yield* linkFaults('setup', lesson.setup);
  yield* inSteps(lesson.steps, (step) => stepFaults(lesson, step));
  for (const [language, { steps }] of Object.entries(lesson.translations)) {
    const prefix = `translations.${language}.`;
    if (steps.length !== lesson.steps.length)
      yield { field: `${prefix}steps`, reason: 'length', values: { expected: lesson.steps.length } };
    yield* inSteps(inLanguage(lesson, language).steps, function* (step, i) {
      const expected = step.choices?.length ?? 0;
      if ((steps[i]!.choices?.length ?? 0) !== expected)
        yield { field: `${prefix}choices`, reason: 'length', values: { expected } };
      yield* textFaults(step, prefix);
    });
  }
}

/** The checks stop at the first fault, so each may count on those before it. */
export async function firstFault(lesson: Lesson): Promise<Fault | undefined> {
  for (const fault of lessonFaults(lesson)) return fault;
  for (const name of Object.keys(lesson.collections))
    if (!(await packCollection(lesson, name)))
      return { field: `collections.${name}`, reason: 'largeCollection' };
  return undefined;
}
