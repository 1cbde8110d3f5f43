import { Engine } from '../../worker/engine.ts';
import { tell } from '../messages.ts';
import { useCollection, type Obstacle, type OpenCollection } from './open.ts';

/** A worker that crashes again this soon would only go on crashing. */
const CRASH_INTERVAL = 5_000;
let lastCrash = -Infinity;
let keys = 0;

export const newKey = () => ++keys;

export function block(obstacle: Obstacle) {
  useCollection.getState().open?.engine.stop();
  useCollection.setState({ open: undefined, obstacle });
}

async function restart() {
  const { open } = useCollection.getState();
  if (!open) return;
  const again = Date.now() - lastCrash < CRASH_INTERVAL;
  lastCrash = Date.now();
  if (again) return block({ reason: 'failed', message: { key: 'problems.workerCrashed' } });
  const engine = new Engine();
  const { value: summary, problem } = await engine.call((service) =>
    service.open(open.file, open.name, open.summary.analysis),
  );
  const current = useCollection.getState().open;
  if (current?.engine !== open.engine) return engine.stop();
  if (problem) {
    engine.stop();
    return block({ reason: 'failed', message: problem });
  }
  takeOver({ ...current, engine, summary });
  tell({ key: 'collections.restarted' });
}

/** Makes a collection the open one, and its worker the one that answers. */
export function takeOver(open: OpenCollection) {
  useCollection.getState().open?.engine.stop();
  open.engine.onCrash = () => void restart();
  useCollection.setState({ open, obstacle: undefined });
}
