import { notice, type Notice } from '../engine/problems.ts';
import type { Service } from './service.ts';
import { spawn } from './spawn.ts';

/** The page's end of one worker. Every call settles, even if the worker is stopped or crashes. */
export class Engine {
  onCrash: (() => void) | undefined;
  readonly #waiting = new Set<(outcome: { problem: Notice }) => void>();
  #ended: Notice | undefined;
  readonly #thread = spawn(() => {
    this.#end(notice('workerCrashed'));
    this.onCrash?.();
  });

  call<Result>(use: (service: Service) => Promise<Result>) {
    return new Promise<Result | { problem: Notice; value?: undefined }>((resolve) => {
      if (this.#ended) return resolve({ problem: this.#ended });
      this.#waiting.add(resolve);
      use(this.#thread.service)
        .then(resolve, (error) => resolve({ problem: notice('unexpected', { detail: String(error) }) }))
        .finally(() => this.#waiting.delete(resolve));
    });
  }

  /** A busy worker cannot hear a request to stop, so it is ended. */
  stop() {
    this.#end(notice('cancelled'));
  }

  #end(problem: Notice) {
    this.#ended ??= problem;
    this.#thread.stop();
    for (const resolve of this.#waiting) resolve({ problem });
  }
}
