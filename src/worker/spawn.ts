import { wrap } from 'comlink';
import EngineWorker from './main.ts?worker';
import type { Service } from './service.ts';

export interface Thread {
  /** Every method of it is asynchronous, so its type holds across threads. */
  service: Service;
  stop(): void;
}

/** The one place that makes workers, since a page on `file://` needs them made another way. */
export function spawn(onCrash: () => void): Thread {
  const worker = new EngineWorker();
  worker.addEventListener('error', onCrash);
  worker.addEventListener('messageerror', onCrash);
  return { service: wrap(worker) as unknown as Service, stop: () => worker.terminate() };
}
