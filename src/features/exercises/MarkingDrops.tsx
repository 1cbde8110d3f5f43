import { SHEET_VERSION } from '../../engine/exercises/assignment.ts';
import { useOwnDrops } from '../../state/drop-zone.ts';
import { useSetup, type Setup } from '../../state/setup.ts';
import { namedFiles } from '../../ui/named-files.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

const isMarking = ({ view, learn, exercises: { desk, assignment } }: Setup) =>
  view === 'learn' && learn.tab === 'exercises' && desk === 'mark' && assignment.version <= SHEET_VERSION;

async function take(event: Event) {
  // A drop shows its files only until its handler returns.
  const files = namedFiles(event);
  await (await import('./received.ts')).takeFiles(files);
}

function Zone() {
  const { t } = useTranslation();
  useOwnDrops(t('exercises.mark.dropHere'), take);
  return null;
}

/** Takes the drops for the Mark screen. It comes with the page, and so has them while that screen still loads. */
export const MarkingDrops = () => useSetup(isMarking) && <Zone />;
