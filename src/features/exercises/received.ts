import { assignmentKey } from '../../engine/exercises/assignment.ts';
import { byAssignment, marked, type Received } from '../../engine/exercises/marks.ts';
import { receive } from '../../engine/exercises/receive.ts';
import { LIMITS } from '../../engine/formats/limits.ts';
import { useSetup } from '../../state/setup.ts';
import { DEFAULT_EXERCISES } from '../../state/views/exercises.ts';
import type { NamedFile } from '../../worker/service.ts';
import { setExercises, useVisit } from './setup.ts';

const SLICE_MS = 30;

async function read({ name, file }: NamedFile): Promise<Received[]> {
  if (file.size > LIMITS.bytes) return [{ file: name, fault: 'tooLarge' }];
  const buffer = await file.arrayBuffer().catch(() => undefined);
  return buffer ? receive({ name, bytes: new Uint8Array(buffer) }) : [{ file: name, fault: 'unreadable' }];
}

/** Each student's sheet is drawn anew, by trial and error. For a class that takes seconds, so it is done in slices. */
async function markAhead(received: Received[]) {
  let sliceStart = performance.now();
  for (const each of received) {
    if ('answers' in each) marked(each);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceStart = performance.now();
  }
}

/** Adds the files of a drop, a paste or a file picker to those that were taken before. */
export async function takeFiles(files: Promise<NamedFile[]>) {
  const added: Received[][] = [];
  useVisit.setState({ isReading: true });
  try {
    for (const file of await files) added.push(await read(file));
    await markAhead(added.flat());
  } finally {
    useVisit.setState({ isReading: false });
  }
  const before = useVisit.getState().received;
  const received = [...before, ...added.flat()];

  // Whoever comes straight to the marking has chosen no assignment, so the first files say which it is.
  const [commonest] = byAssignment(received);
  const isUnset =
    assignmentKey(useSetup.getState().exercises.assignment) === assignmentKey(DEFAULT_EXERCISES.assignment);
  if (commonest && isUnset && byAssignment(before).length === 0)
    setExercises({ assignment: commonest[0]!.assignment });
  useVisit.setState({ received });
}
