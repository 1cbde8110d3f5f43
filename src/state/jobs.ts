import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import { notice, type Notice } from '../engine/problems.ts';
import { Engine } from '../worker/engine.ts';
import type { Outcome } from '../worker/outcome.ts';
import type { AnswerTo, Question, RequestOf } from '../worker/questions/index.ts';
import type { Summary } from '../worker/session.ts';
import { useCollection, useSummary, type OpenCollection } from './collections/open.ts';

// Slow questions, put one at a time to a second worker that Cancel can end. An outcome is filed under its
// question and under the summary, which is new after every edit, so it can answer nothing else.

interface Job {
  key: string;
  name: Question;
  request: unknown;
}

/** The jobs that one caller waits for. Lower priorities go first. */
interface Want {
  jobs: Job[];
  priority: number;
}

const OUTCOMES_KEPT = 600;
const SLOW_MS = 250;
const wants = new Set<Want>();
const outcomesBySummary = new WeakMap<Summary, Map<string, Outcome<unknown>>>();
let worker:
  { engine: Engine; summary: Summary; opening: Promise<{ problem?: Notice | undefined }> } | undefined;
let busy = false;

export const useProgress = create<{
  /** Jobs finished since the worker was last idle, and jobs to come. */
  done: number;
  left: number;
  /** The work has lasted long enough to be shown. Most is over sooner, and a sign of it would only flicker. */
  isSlow: boolean;
  /** The jobs that were due when work was cancelled or the worker failed. They wait for `resume`. */
  halted: { keys: Set<string>; reason: Notice } | undefined;
}>(() => ({ done: 0, left: 0, isSlow: false, halted: undefined }));

const jobOf = (name: Question, request: unknown): Job => ({
  name,
  request,
  key: JSON.stringify([name, request]),
});

function outcomesOf(summary: Summary) {
  if (!outcomesBySummary.has(summary)) outcomesBySummary.set(summary, new Map());
  return outcomesBySummary.get(summary)!;
}

const wanted = () => [...wants].sort((a, b) => a.priority - b.priority).flatMap(({ jobs }) => jobs);

function due() {
  const { open } = useCollection.getState();
  const { halted } = useProgress.getState();
  return open
    ? wanted().filter(({ key }) => !outcomesOf(open.summary).has(key) && !halted?.keys.has(key))
    : [];
}

function stopWorker() {
  worker?.engine.stop();
  worker = undefined;
}

function halt(reason: Notice) {
  const keys = [...(useProgress.getState().halted?.keys ?? []), ...due().map(({ key }) => key)];
  useProgress.setState({ halted: { keys: new Set(keys), reason }, left: 0 });
  stopWorker();
}

function startWorker({ file, name, summary }: OpenCollection) {
  const engine = new Engine();
  return { engine, summary, opening: engine.call((service) => service.open(file, name, summary.analysis)) };
}

async function perform({ key, name, request }: Job) {
  const own = (worker ??= startWorker(useCollection.getState().open!));
  const opened = await own.opening;
  const reply = opened.problem ? opened : await own.engine.call((service) => service.ask([[name, request]]));
  if (own !== worker) return;
  if (!Array.isArray(reply)) return halt(reply.problem!);
  const outcomes = outcomesOf(own.summary).set(key, reply[0] as Outcome<unknown>);
  if (outcomes.size > OUTCOMES_KEPT) {
    const inUse = new Set(wanted().map((job) => job.key));
    for (const old of outcomes.keys()) if (!inUse.has(old)) outcomes.delete(old);
  }
  useProgress.setState(({ done }) => ({ done: done + 1 }));
}

async function work() {
  const timer = setTimeout(() => useProgress.setState({ isSlow: true }), SLOW_MS);
  for (let jobs = due(); jobs[0]; jobs = due()) {
    useProgress.setState({ left: jobs.length });
    await perform(jobs[0]);
  }
  busy = false;
  clearTimeout(timer);
  useProgress.setState({ done: 0, left: 0, isSlow: false });
}

function schedule() {
  queueMicrotask(() => {
    // The worker holds a second copy of the index, which is not kept for nobody.
    if (wants.size === 0) stopWorker();
    const { halted } = useProgress.getState();
    if (halted && !wanted().some(({ key }) => halted.keys.has(key)))
      useProgress.setState({ halted: undefined });
    if (busy || due().length === 0) return;
    busy = true;
    void work();
  });
}

export const cancelJobs = () => halt(notice('cancelled'));

export function resumeJobs() {
  useProgress.setState({ halted: undefined });
  schedule();
}

useCollection.subscribe(({ open }, before) => {
  if (open?.summary === before.open?.summary) return;
  stopWorker();
  resumeJobs();
});

/** The outcome of each request for the collection as it is now, or nothing where that is still to come. */
export function useJobs<Name extends Question>(name: Name, requests: RequestOf<Name>[], priority = 1) {
  const outcomes = outcomesOf(useSummary());
  const jobs = requests.map((request) => jobOf(name, request));
  const { current: want } = useRef<Want>({ jobs, priority });
  useEffect(() => {
    want.jobs = jobs;
    wants.add(want);
    schedule();
    return () => {
      wants.delete(want);
      schedule();
    };
  });
  // A panel renders for its own outcomes only.
  useProgress(() => jobs.filter(({ key }) => outcomes.has(key)).length);
  return jobs.map(({ key }) => outcomes.get(key) as Outcome<AnswerTo<Name>> | undefined);
}

/** Asks once, ahead of the rest, and keeps nothing. No outcome if work is halted or the collection changes. */
export function doJob<Name extends Question>(name: Name, request: RequestOf<Name>) {
  const { summary } = useCollection.getState().open!;
  const job = jobOf(name, request);
  const want = { jobs: [job], priority: 0 };
  useProgress.getState().halted?.keys.delete(job.key);
  wants.add(want);
  schedule();
  return new Promise<Outcome<AnswerTo<Name>> | undefined>((resolve) => {
    const unsubscribe = useProgress.subscribe(({ halted }) => {
      const outcome = outcomesOf(summary).get(job.key);
      if (!outcome && !halted?.keys.has(job.key) && useCollection.getState().open?.summary === summary)
        return;
      unsubscribe();
      wants.delete(want);
      outcomesOf(summary).delete(job.key);
      schedule();
      resolve(outcome as Outcome<AnswerTo<Name>> | undefined);
    });
  });
}
