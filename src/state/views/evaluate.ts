import { MEASURES, type Measure } from '../../engine/evaluation/measures.ts';
import { TIE_RULES, type TieRule } from '../../engine/evaluation/ties.ts';
import { PARAMETERS, type ParameterName } from '../../engine/models/index.ts';
import { DEFAULT_SETTINGS, type Run } from '../../engine/ranking/run.ts';
import type { TestRun } from '../../worker/questions/evaluate/index.ts';
import {
  choice,
  flag,
  numberIn,
  taker,
  toParams,
  withoutDefaults,
  type Reader,
  type Take,
} from '../params.ts';
import { readRun, runParams } from '../run-params.ts';

export interface EvaluateSetup {
  runs: TestRun[];
  /** The position of the run that the panels look into. */
  chosen: number;
  measure: Measure;
  ties: TieRule;
  sweep: ParameterName;
  /** Whether the figures that set the weightings side by side use idf. */
  idf: boolean;
  /** How many top documents explicit feedback marks. */
  marked: number;
}

export const MOST_RUNS = 12;
export const MARKED_RANGE = { min: 1, max: 100 };

export const testRun = (change: Partial<TestRun>): TestRun => ({
  ...DEFAULT_SETTINGS,
  feedback: false,
  ...change,
});

export function withoutQuery(run: Run, feedback = false) {
  const settings: Partial<Run> = { ...run };
  delete settings.query;
  return testRun({ ...settings, feedback });
}

export function withQuery(run: TestRun, query: string): Run {
  const joined: Run & Partial<TestRun> = { ...run, query };
  delete joined.feedback;
  return joined;
}

/** Its gain on CISI leans on no single topic, unlike the larger one of p = 2 with log weights. */
export const HEADLINE_RUN = testRun({ p: 1, tf: 'bm25' });

export const DEFAULT_EVALUATE: EvaluateSetup = {
  runs: [
    HEADLINE_RUN,
    testRun({ tf: 'log' }),
    testRun({ tf: 'log', feedback: true }),
    testRun({}),
    testRun({ model: 'paice' }),
    testRun({ model: 'waller-kraft' }),
    testRun({ model: 'fuzzy' }),
  ],
  chosen: 0,
  measure: 'threePoint',
  ties: 'neutral',
  sweep: 'p',
  idf: true,
  marked: 10,
};

/** The model, and what differs from the defaults: `pnorm,p:1,tf:bm25`. */
export function runCode({ feedback, ...settings }: TestRun) {
  const params = { ...runParams({ ...settings, query: '' }), ...(feedback && toParams({ feedback })) };
  const changes = Object.entries(params).filter(([name]) => name !== 'q' && name !== 'model');
  return [settings.model, ...changes.map((pair) => pair.join(':'))].join(',');
}

const oneRun: Reader<TestRun> = (code) => {
  const [model = '', ...changes] = code.split(',');
  const pairs = changes.map((change) => /^([^:]*):?(.*)$/s.exec(change)!.slice(1) as [string, string]);
  const { take, ignored } = taker({ ...Object.fromEntries(pairs), model });
  const run = withoutQuery(readRun(take), take('feedback', flag));
  return ignored().length === 0 ? run : undefined;
};

const runList: Reader<TestRun[]> = (text) => {
  const runs = text.split('/').map(oneRun);
  return runs.length <= MOST_RUNS && runs.every((run) => run !== undefined) ? runs : undefined;
};

const wholeIn =
  (range: { min: number; max: number }): Reader<number> =>
  (text) =>
    /^\d+$/.test(text) ? numberIn(range)(text) : undefined;

export function readEvaluate(take: Take): EvaluateSetup {
  const runs = take('runs', runList) ?? DEFAULT_EVALUATE.runs;
  return {
    runs,
    chosen: (take('chosen', wholeIn({ min: 1, max: runs.length })) ?? 1) - 1,
    measure: take('measure', choice(MEASURES)) ?? DEFAULT_EVALUATE.measure,
    ties: take('ties', choice(TIE_RULES)) ?? DEFAULT_EVALUATE.ties,
    sweep: take('sweep', choice(PARAMETERS.map(({ name }) => name))) ?? DEFAULT_EVALUATE.sweep,
    idf: take('evaluate.idf', flag) ?? DEFAULT_EVALUATE.idf,
    marked: take('marked', wholeIn(MARKED_RANGE)) ?? DEFAULT_EVALUATE.marked,
  };
}

const allParams = ({ runs, chosen, idf, ...others }: EvaluateSetup) =>
  toParams({ runs: runs.map(runCode).join('/'), chosen: chosen + 1, 'evaluate.idf': idf, ...others });

const DEFAULT_PARAMS = allParams(DEFAULT_EVALUATE);

export const writeEvaluate = (setup: EvaluateSetup) => withoutDefaults(allParams(setup), DEFAULT_PARAMS);
