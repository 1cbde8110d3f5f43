import { misprintedAnd, misprintedIdfPart, misprintedOr } from '../../../engine/comparison/misprints.ts';
import type { Operands } from '../../../engine/comparison/misprints.ts';
import type { Sweep } from '../../../engine/comparison/swaps.ts';
import type { Path } from '../../../engine/query/tree.ts';
import { explain } from '../../../engine/ranking/explain.ts';
import { isClause } from '../../../engine/ranking/plan.ts';
import type { Run } from '../../../engine/ranking/run.ts';
import type { Session } from '../../session.ts';
import { pair } from '../compare/pair.ts';
import { EVALUATE_QUESTIONS } from '../evaluate/index.ts';
import { mergePlans } from '../inside/merging.ts';
import { outOfIn, ranking } from '../ranking.ts';
import { relevance, type Judged } from '../relevance.ts';
import type { Quantity, Subject } from './vocabulary.ts';

export interface ValueRequest extends Subject {
  get: Quantity;
  run: Run;
  node: Path;
  judged: Judged;
  tested: Parameters<typeof EVALUATE_QUESTIONS.residualGain>[1];
  /** The model's first parameter, if it has one. */
  sweeps: Sweep[];
}

type Compute = (session: Session, request: ValueRequest) => number | string | undefined;

/** A value of one document. A wrong id gives none, where the panels would show the leader. */
const ofDocument =
  (
    read: (session: Session, run: Run, number: number, request: ValueRequest) => ReturnType<Compute>,
  ): Compute =>
  (session, request) => {
    const { run, doc } = request;
    const number = doc === undefined ? session.selected(run, doc) : session.numberOf(doc);
    return number === undefined ? undefined : read(session, run, number, request);
  };

const explained = (session: Session, run: Run, number: number) => explain(session.gathered(run), number, run);

const ofTerm = (read: (working: ReturnType<typeof explain>['terms'][number]) => number) =>
  ofDocument((session, run, number, { term = '' }) => {
    const [working, other] = explained(session, { ...run, query: term }, number).terms;
    return working && !other ? read(working) : undefined;
  });

const ofOperands = (formula: (operands: Operands) => number) =>
  ofDocument((session, run, number) => {
    const { plan } = session.gathered(run);
    if (!plan || !isClause(plan)) return undefined;
    const { values } = explained(session, run, number);
    const d = plan.operands.map(({ path }) => values.get(path)!);
    return formula({ d, q: plan.operands.map(({ weight }) => weight), p: run.p });
  });

const ofJudged =
  (read: (counts: ReturnType<typeof relevance>) => number): Compute =>
  (session, request) => {
    const counts = relevance(session, request);
    return counts.relevant > 0 ? read(counts) : undefined;
  };

const ofTopics =
  (read: (comparison: ReturnType<typeof EVALUATE_QUESTIONS.gain>) => number | undefined): Compute =>
  (session, { tested }) =>
    read(EVALUATE_QUESTIONS.gain(session, tested));

const topTen = (session: Session, run: Run) =>
  ranking(session, { run, baseline: undefined, pinned: false, selected: undefined, from: 0, to: 10 }).rows;

// Each reads the answer that the panels show, so that a lesson and the screen cannot disagree.
const COMPUTE: Record<Quantity, Compute> = {
  size: ({ index }) => index.ids.length,
  retrieved: (session, { run }) => session.ranking(run).total,
  negatedInTopTen: (session, { run }) =>
    topTen(session, run).filter(({ retrieved, excluded }) => retrieved && excluded).length,
  comparisons: (session, { run }) => mergePlans(session, run)?.orders.written.comparisons,

  title: ofDocument((session, _, number) => session.label(number).title),
  score: ofDocument((session, run, number) => session.standing(run, number).score),
  rank: ofDocument((session, run, number) => session.standing(run, number).rank),
  sum: ofDocument(
    (session, run, number) =>
      session.standing(run, number).score * (outOfIn(session.gathered(run), run) ?? NaN),
  ),
  clause: ofDocument((session, run, number, { node }) => explained(session, run, number).values.get(node)),
  maxCount: ofDocument((session, run, number) => explained(session, run, number).maxF),
  swap: ofDocument((session, run, _, { doc, rival, sweeps }) =>
    session.numberOf(rival) === undefined
      ? undefined
      : pair(session, { choice: { run, a: doc, b: rival }, sweeps })?.swaps[0]?.[0],
  ),
  misprintedOr: ofOperands(misprintedOr),
  misprintedAnd: ofOperands(misprintedAnd),

  count: ofTerm(({ f }) => f),
  weight: ofTerm(({ weight }) => weight),
  df: ofTerm(({ df }) => df),
  idfPart: ofTerm(({ idfPart }) => idfPart),
  misprintedIdfPart: ofTerm(({ idf }) => misprintedIdfPart(idf)),

  relevant: ofJudged(({ relevant }) => relevant),
  found: ofJudged(({ found }) => found),
  precision: ofJudged(({ found, retrieved }) => found / retrieved),
  recall: ofJudged(({ found, relevant }) => found / relevant),

  topics: ofTopics(({ topics }) => topics.length),
  measure: ofTopics(({ value }) => value),
  baseline: ofTopics(({ baseline }) => baseline),
  gain: ofTopics(({ gain }) => gain),
  gainLow: ofTopics(({ interval }) => interval?.[0]),
  gainHigh: ofTopics(({ interval }) => interval?.[1]),
  wins: ofTopics(({ wins }) => wins),
  losses: ofTopics(({ losses }) => losses),
  beforeFeedback: (session, { tested }) => EVALUATE_QUESTIONS.residualGain(session, tested).baseline,
  afterFeedback: (session, { tested }) => EVALUATE_QUESTIONS.residualGain(session, tested).value,
};

/** One number or title for a lesson's text; nothing if the collection has no such thing. */
export function lessonValue(session: Session, request: ValueRequest) {
  const value = COMPUTE[request.get](session, request);
  return typeof value === 'string' || Number.isFinite(value) ? value : undefined;
}
