import { printQuery } from '../../engine/query/print.ts';
import { ask } from '../answers.ts';
import type { OpenCollection } from '../collections/open.ts';
import { readSetup, writeSetup } from '../link.ts';
import { goTo, isAnalysedAs, sameSource } from '../navigate.ts';
import { formatParams, parseParams, type Params } from '../params.ts';
import { readingOf, useShown } from '../query.ts';
import { setSetup, useSetup, type Setup } from '../setup.ts';
import { DEFAULT_SURROUNDINGS, writeSurroundings } from '../surroundings.ts';
import { hasLesson } from '../views/learn.ts';
import type { Values } from './answers.ts';
import type { Lesson, Step } from './format.ts';
import { noteAttempt, noteProgress, progressOf } from './kept.ts';
import type { OpenLesson } from './library.ts';
import { FaultyLesson } from './read.ts';
import { changeOf, endOf, requestOf, setupOf } from './setups.ts';

/** A step that has been tried opens as it ends, and the summary as the last step does. */
const isTried = ({ id, lesson }: OpenLesson, number: number) =>
  number > lesson.steps.length || progressOf(id).attempts[number]?.tried === true;

async function linkTo(
  { lesson, source }: OpenLesson,
  number: number,
  atEnd: boolean,
  around: Setup,
): Promise<Params> {
  const step = lesson.steps[Math.min(number, lesson.steps.length) - 1]!;
  const learn = { ...DEFAULT_SURROUNDINGS.learn, ...source, step: number };
  return {
    ...writeSurroundings({ ...around, learn }),
    ...(await setupOf(lesson, step)),
    ...(atEnd && endOf(step)),
  };
}

/** A lesson never gives consent: a collection from another site waits for the reader's own. */
export async function goToStep(open: OpenLesson, number: number, atEnd = isTried(open, number)) {
  const hasArrived = await goTo(await linkTo(open, number, atEnd, useSetup.getState()));
  // The ranking's arrows would count from the step before.
  useShown.setState({ previous: undefined, control: '' });
  return hasArrived;
}

/** The playground goes back first, or the step would at once count as tried again. */
export async function restartStep(open: OpenLesson, number: number) {
  await goToStep(open, number, false);
  noteAttempt(open.id, number, {});
}

export function restartLesson(open: OpenLesson) {
  noteProgress(open.id, { step: 1, attempts: {} });
  return goToStep(open, 1);
}

/** From where the learner left it, or from its start if they came to its end. */
export function resumeLesson(open: OpenLesson) {
  const { step } = progressOf(open.id);
  return step > open.lesson.steps.length ? restartLesson(open) : goToStep(open, step);
}

/** A link may name only a lesson and its step. The full one takes its place, so that Back still leads out. */
export async function completeLink(open: OpenLesson) {
  const { hash } = location;
  const params = parseParams(hash);
  const { setup } = readSetup(params);
  const { learn } = setup;
  const { lesson, url } = open.source;
  if (params.q !== undefined || !hasLesson(learn) || learn.lesson !== lesson || learn.url !== url) return;
  const full = await linkTo(open, learn.step, isTried(open, learn.step), setup);
  if (location.hash === hash) location.replace(`#${formatParams(full)}`);
}

export const leaveLesson = (change: Partial<Setup> = {}) =>
  setSetup({ learn: DEFAULT_SURROUNDINGS.learn, ...change });

/** Spacing, letter case and the spelling of operators make no other query. */
function canonical(name: string, params: Params) {
  const tree = name === 'q' && readingOf(params.q ?? '').tree;
  return tree ? printQuery(tree).toLowerCase() : params[name];
}

/** Whether the learner has made the change that a step asks for, whatever else they have changed. */
export function hasTried(step: Step, setup: Setup) {
  const [current, change] = [writeSetup(setup), changeOf(step)];
  const wanted = writeSetup(readSetup({ ...current, ...change }).setup);
  return Object.keys(change).every((name) => canonical(name, wanted) === canonical(name, current));
}

/** A step's values; nothing while another collection than the step's is open. */
export async function valuesOf(lesson: Lesson, number: number, open: OpenCollection | undefined) {
  const step = lesson.steps[number - 1]!;
  const wanted = Object.entries(step.values);
  if (wanted.length === 0) return {};
  const { source, analysis } = readSetup(await setupOf(lesson, step)).setup;
  if (!open || !sameSource(open.source, source) || !isAnalysedAs(open, analysis)) return undefined;
  const values = await Promise.all(
    wanted.map(([, value]) => ask('lessonValue', requestOf(lesson, step, value))),
  );
  const failed = wanted[values.indexOf(undefined)];
  if (failed)
    throw new FaultyLesson(lesson.title, { step: number, field: `values.${failed[0]}`, reason: 'noResult' });
  return Object.fromEntries(wanted.map(([name], i) => [name, values[i]])) as Values;
}
