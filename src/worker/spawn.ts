import { wrap } from 'comlink';
import EngineWorker from './main.ts?worker';
import type { Service } from './service.ts';

export interface Thread {
  /** Every method of it is asynchronous, so its type holds across threads. */
  service: Service;
  stop(): void;
}

/** Fires `failure` when a worker could not load its script or a part of it, or has crashed, which looks the same. */
export const workers = new EventTarget();

const reportFailure = () => workers.dispatchEvent(new Event('failure'));

/** The one place that makes workers, since a page on `file://` needs them made another way. */
export function spawn(onCrash: () => void): Thread {
  const worker = new EngineWorker();
  worker.addEventListener('error', onCrash);
  worker.addEventListener('messageerror', onCrash);
  worker.addEventListener('error', reportFailure);
  // See build/worker-imports.ts.
  worker.addEventListener('message', ({ data }) => data === 'import-failed' && reportFailure());
  return { service: wrap(worker) as unknown as Service, stop: () => worker.terminate() };
}
