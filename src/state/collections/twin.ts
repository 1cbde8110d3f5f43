import { create } from 'zustand';
import type { Twin } from '../../worker/twin.ts';
import { useCollection, type OpenCollection } from './open.ts';

// The worker's answer comes too late for the frame that shows the key or the slider's thumb. So the page keeps
// a twin of a small collection, and answers within that frame.

const MOST_BYTES = 100_000;
/** Leaves the first ranking, and each of a series of edits, undisturbed. */
const DELAY_MS = 1000;

export const useTwin = create<{ ask: Twin | undefined }>(() => ({ ask: undefined }));
let timer: ReturnType<typeof setTimeout> | undefined;

async function makeTwin({ file, name, summary }: OpenCollection) {
  const { openTwin } = await import('../../worker/twin.ts');
  const ask = await openTwin(file, name, summary.analysis);
  if (useCollection.getState().open?.summary === summary) useTwin.setState({ ask });
}

useCollection.subscribe(({ open }, before) => {
  if (open?.summary === before.open?.summary) return;
  useTwin.setState({ ask: undefined });
  clearTimeout(timer);
  // If it cannot be loaded, the worker goes on answering.
  if (open && open.file.size <= MOST_BYTES)
    timer = setTimeout(() => void makeTwin(open).catch(() => undefined), DELAY_MS);
});
