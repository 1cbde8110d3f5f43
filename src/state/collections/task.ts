import { proxy } from 'comlink';
import type { Notice } from '../../engine/problems.ts';
import { Engine } from '../../worker/engine.ts';
import { problemOf } from '../../worker/outcome.ts';
import { Failure } from '../messages.ts';
import { useCollection, type Work } from './open.ts';

export const reasonOf = (error: unknown) => (error instanceof Failure ? error.reason : problemOf(error));

export function valueOf<Value>(outcome: { value?: Value | undefined; problem?: Notice | undefined }) {
  if (outcome.problem) throw new Failure(outcome.problem);
  return outcome.value as Value;
}

/** Slow work in a worker of its own, so that cancelling it cannot harm the open collection. */
export class Task {
  static #current: Task | undefined;
  readonly engine = new Engine();
  readonly #abort = new AbortController();
  readonly signal = this.#abort.signal;
  #step: Work['step'] | undefined;

  /** One task at a time: a new one ends the one before. */
  constructor() {
    Task.cancelCurrent();
    Task.#current = this;
  }

  static cancelCurrent() {
    Task.#current?.cancel();
  }

  /** Shows a step, and returns the function through which it reports progress, from either thread. */
  progress(step: Work['step']) {
    this.#step = step;
    const report = (fraction: number) => {
      if (Task.#current !== this || this.#step !== step) return;
      useCollection.setState({ work: { step, fraction, cancel: () => this.cancel() } });
    };
    report(0);
    return proxy(report);
  }

  /** Takes the progress off the screen. */
  rest() {
    this.#step = undefined;
    if (Task.#current === this) useCollection.setState({ work: undefined });
  }

  /** Ends the task and leaves its worker running, for whoever takes it over. */
  finish() {
    this.rest();
    if (Task.#current === this) Task.#current = undefined;
  }

  cancel() {
    this.finish();
    this.#abort.abort();
    this.engine.stop();
  }
}
