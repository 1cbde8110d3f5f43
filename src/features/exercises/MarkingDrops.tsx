import { SHEET_VERSION } from '../../engine/exercises/assignment.ts';
import { useCollection } from '../../state/collections/open.ts';
import { useOwnDrops } from '../../state/drop-zone.ts';
import { readSetup } from '../../state/link.ts';
import { parseParams } from '../../state/params.ts';
import { useSetup, type Setup } from '../../state/setup.ts';
import { namedFiles } from '../../ui/named-files.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

const isMarking = ({ view, learn, exercises: { desk, assignment } }: Setup) =>
  view === 'learn' && learn.tab === 'exercises' && desk === 'mark' && assignment.version <= SHEET_VERSION;

/** The page takes on its link's setup, and with it the assignment, only when the collection has opened. */
async function arrival() {
  while (!isMarking(useSetup.getState()))
    await new Promise<void>((resolve) => {
      const stop = useSetup.subscribe(() => resolve(stop()));
    });
}

async function take(event: Event) {
  // A drop shows its files only until its handler returns.
  const files = namedFiles(event);
  await arrival();
  await (await import('./received.ts')).takeFiles(files);
}

function Zone() {
  const { t } = useTranslation();
  useOwnDrops(t('exercises.mark.dropHere'), take);
  return null;
}

/** Takes the drops for the Mark screen. It comes with the page, and so has them while that screen still loads. */
export function MarkingDrops() {
  const isOpen = useCollection(({ open }) => open !== undefined);
  const isBlocked = useCollection(({ obstacle }) => obstacle !== undefined);
  const isShown = useSetup(isMarking);
  const isOnItsWay = !isOpen && !isBlocked && isMarking(readSetup(parseParams(location.hash)).setup);
  return ((isOpen && isShown) || isOnItsWay) && <Zone />;
}
