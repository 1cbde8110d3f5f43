import { useState } from 'react';
import { isBoolean } from '../../engine/evaluation/topics.ts';
import { useSummary } from '../../state/collections/open.ts';
import { useJobs, useProgress } from '../../state/jobs.ts';
import type { AnswerTo, Question, RequestOf } from '../../worker/questions/index.ts';
import type { TestRun } from '../../worker/questions/evaluate/index.ts';
import { useEvaluate } from './table.ts';

/** What is worked out first: the few figures at the top, then the table, and the long sweep last. */
export const PRIORITY = { headline: 1, runs: 2, details: 3, sweep: 4 };

/** The answers as far as they are known. A fault goes to the panel's boundary. */
export function useResults<Name extends Question>(name: Name, requests: RequestOf<Name>[], priority: number) {
  return useJobs(name, requests, priority).map((outcome) => {
    if (outcome?.problem) throw new Error(outcome.problem.message);
    return outcome?.value;
  });
}

export type Gain = AnswerTo<'gain'>;

/** Each run against strict Boolean, by the measure and the tie rule in force. */
export function useGains(runs: TestRun[], priority = PRIORITY.runs) {
  const { measure, ties } = useEvaluate('measure', 'ties');
  return useResults(
    'gain',
    runs.map((run) => ({ run, ties, measure })),
    priority,
  );
}

/** Otherwise the topics are requests in plain language. */
export const useAreBoolean = () => useSummary().topics.some(isBoolean);

export function useBaseline() {
  const { ties } = useEvaluate('ties');
  return useResults('baseline', [{ ties }], PRIORITY.runs)[0];
}

/**
 * While a result is being worked out again, the one before it in its place, so that a slider does not make the
 * page blink. Show it under `aria-busy`, which greys it out. It goes when work is halted, since nothing will replace it.
 */
export function useHeldEach<Value>(values: (Value | undefined)[]) {
  const [held, hold] = useState(values);
  const isHalted = useProgress(({ halted }) => halted !== undefined);
  const filled = values.map((value, i) => value ?? held[i]);
  if (filled.length !== held.length || filled.some((value, i) => value !== held[i])) hold(filled);
  return isHalted ? values : filled;
}

export const useHeld = <Value>(value: Value | undefined) => useHeldEach([value])[0];
