import { readSoftboolFile } from '../engine/formats/softbool-file.ts';
import { buildIndex } from '../engine/indexing/build-index.ts';
import type { Analysis } from '../engine/text/languages.ts';
import { attempt } from './outcome.ts';
import { columnPlot, columns } from './questions/compare/columns.ts';
import { pair, pairIds } from './questions/compare/pair.ts';
import { taus } from './questions/compare/taus.ts';
import { explanation } from './questions/explanation.ts';
import type { Question } from './questions/index.ts';
import { plots } from './questions/plots.ts';
import { ranking } from './questions/ranking.ts';
import { relevance } from './questions/relevance.ts';
import { nothing, notices } from './questions/words.ts';
import { Session } from './session.ts';

/** These follow a slider or a key, and take no longer than ranking the collection a few times. */
const QUICK_QUESTIONS = {
  columnPlot,
  columns,
  explanation,
  nothing,
  notices,
  pair,
  pairIds,
  plots,
  ranking,
  relevance,
  taus,
};

type Quick = [keyof typeof QUICK_QUESTIONS, unknown];

const isQuick = (asked: [Question, unknown]): asked is Quick => asked[0] in QUICK_QUESTIONS;

/** The same collection as the worker's, in the caller's own thread. It answers only if every question is quick. */
export async function openTwin(file: Blob, name: string, analysis: Analysis) {
  const content = readSoftboolFile(await file.text(), name);
  const session = new Session(content, await buildIndex(content.documents, analysis));
  const answer = ([question, request]: Quick) =>
    attempt<unknown>(() => QUICK_QUESTIONS[question](session, request as never));
  return (questions: [Question, unknown][]) =>
    questions.every(isQuick) ? Promise.all(questions.map(answer)) : undefined;
}

export type Twin = Awaited<ReturnType<typeof openTwin>>;
