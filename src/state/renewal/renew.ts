import { create } from 'zustand';
import { workers } from '../../worker/spawn.ts';
import { useCellDraft, useSaving } from '../collections/edits.ts';
import { classicOf } from '../collections/find.ts';
import { useCollection } from '../collections/open.ts';
import { useSaved } from '../collections/store.ts';
import { tell } from '../messages.ts';
import { handOver, takeHandover } from './handover.ts';
import { hostedVersion, runningVersion } from './version.ts';

/** Longer than the address takes to catch up with the page. */
const QUIET = 500;

/** The host has a new version, and it is for the user to say when to reload. */
export const useOutdated = create(() => false);

/** The user's collections that the browser would not store. */
export const onlyInTab = ({ list, unstored } = useSaved.getState()) =>
  list.filter(({ id }) => unstored.includes(id) && !classicOf(id));

function isIdle() {
  const { open, obstacle, work } = useCollection.getState();
  return Boolean(open ?? obstacle) && !work && useSaving.getState() === 0;
}

/** Waits until nothing is being opened, read or saved. */
async function quiet() {
  for (let wasIdle = false; !(wasIdle && isIdle());) {
    wasIdle = isIdle();
    await new Promise((resolve) => setTimeout(resolve, QUIET));
  }
}

/** One reload for each version and link, since a cache on the way may go on serving the old page. */
function isFirstTry(version: string) {
  const name = `softbool.tried ${version}${location.hash}`;
  const isFirst = sessionStorage.getItem(name) === null;
  sessionStorage.setItem(name, '');
  return isFirst;
}

/** Reloads at the user's word, unless that would only bring the browser's error page. */
export async function reload() {
  if (!(await hostedVersion())) return tell({ key: 'ship.unreachable', passing: true });
  await quiet();
  await handOver().catch(() => undefined);
  location.reload();
}

/**
 * A deployment takes away the files of the version before. When one fails to load and the host has another
 * version, the page reloads by itself, unless that would lose work: `holdsWork` says if a feature has any.
 */
export function watchForRenewal(holdsWork: () => boolean) {
  const running = runningVersion();
  if (!running) return;
  const wouldLoseWork = () => holdsWork() || useCellDraft.getState() || onlyInTab().length > 0;
  const failedLoads = new Set<unknown>();
  let isChecking = false;

  async function renew() {
    await quiet();
    const hosted = await hostedVersion();
    if (!hosted || hosted === running) return;
    await quiet();
    if (wouldLoseWork() || !isFirstTry(hosted)) return useOutdated.setState(true);
    await handOver();
    location.reload();
  }

  function onFailure() {
    if (isChecking) return;
    isChecking = true;
    void renew()
      .catch(() => useOutdated.setState(true))
      .finally(() => (isChecking = false));
  }

  workers.addEventListener('failure', onFailure);
  addEventListener('vite:preloadError', ({ payload }) => {
    failedLoads.add(payload);
    onFailure();
  });
  addEventListener('softbool:retry', (event) => {
    if (!failedLoads.has((event as CustomEvent).detail)) return;
    if (wouldLoseWork()) useOutdated.setState(true);
    else void reload();
  });

  const resume = takeHandover();
  if (resume)
    void quiet().then(() => {
      tell({ key: 'ship.reloaded', passing: true });
      return resume();
    });
}
