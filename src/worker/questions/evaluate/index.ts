import { compareRuns, withoutLargestWin } from '../../../engine/evaluation/compare.ts';
import { evaluate, type Evaluation } from '../../../engine/evaluation/evaluate.ts';
import type { Measure } from '../../../engine/evaluation/measures.ts';
import { evaluateFeedback } from '../../../engine/evaluation/residual.ts';
import { sweep, type SweepOptions } from '../../../engine/evaluation/sweep.ts';
import type { TieRule } from '../../../engine/evaluation/ties.ts';
import { writeQrels, writeTrecRun } from '../../../engine/evaluation/write-trec.ts';
import { recentResultsOf } from '../../../engine/memo.ts';
import type { Settings } from '../../../engine/ranking/run.ts';
import type { Session } from '../../session.ts';

/** A run as it is evaluated: the topics bring the queries. */
export interface TestRun extends Settings {
  feedback: boolean;
}

interface Tested {
  run: TestRun;
  ties: TieRule;
}

interface Measured extends Tested {
  measure: Measure;
}

const recentEvaluations = recentResultsOf<Evaluation>(40);

const evaluated = (session: Session, options: Partial<TestRun> & { ties: TieRule }) =>
  recentEvaluations(session, JSON.stringify(options), () =>
    evaluate(session.index, session.content, options),
  );

/** Strict Boolean, with what is the same for every run: the topics, and their faults. */
const baseline = (session: Session, { ties }: { ties: TieRule }) =>
  evaluated(session, { model: 'boolean', ties });

/** What feedback said, if it changed the query of no topic at all. */
const declinedIn = ({ topics }: Evaluation) =>
  topics.every(({ declined }) => declined) ? topics[0]!.declined : undefined;

function gain(session: Session, { run, ties, measure }: Measured) {
  const evaluation = evaluated(session, { ...run, ties });
  const comparison = compareRuns(evaluation, baseline(session, { ties }), measure);
  return {
    ...comparison,
    mean: evaluation.mean,
    queries: new Map(evaluation.topics.map(({ id, query }) => [id, query])),
    without: withoutLargestWin(comparison),
    declined: declinedIn(evaluation),
  };
}

const sweepSteps = (
  { index, content }: Session,
  { run, ...options }: Tested & Required<Pick<SweepOptions, 'parameter' | 'values'>>,
) => Array.from(sweep(index, content, { ...run, ...options }), ({ mean }) => mean);

function residualGain(
  { index, content }: Session,
  { run, measure, ...options }: Measured & { marked: number },
) {
  const { before, after } = evaluateFeedback(index, content, { ...run, ...options });
  return {
    ...compareRuns(after, before, measure),
    before: before.mean,
    after: after.mean,
    exhausted: after.leftOut.filter(({ reason }) => reason.code === 'topicExhausted').length,
    declined: declinedIn(after),
  };
}

/** As `text/plain`, a browser might add `.txt` to its name. */
const textFile = (text: string) => new Blob([text], { type: 'application/octet-stream' });

const trecRunFile = ({ index, content }: Session, { run, tag }: { run: TestRun; tag: string }) =>
  textFile(writeTrecRun(index, content, { ...run, tag }));

const qrelsFile: (session: Session, request: object) => Blob = ({ content }) =>
  textFile(writeQrels(content.judgments));

/** Any of these can be slow, so they are put to the disposable worker: see state/jobs.ts. */
export const EVALUATE_QUESTIONS = { baseline, gain, sweepSteps, residualGain, trecRunFile, qrelsFile };
