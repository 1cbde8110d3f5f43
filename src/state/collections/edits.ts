import { t } from 'i18next';
import { create } from 'zustand';
import type { Edit } from '../../engine/editing/edit.ts';
import type { Notice } from '../../engine/problems.ts';
import { tell } from '../messages.ts';
import { setSetup } from '../setup.ts';
import { updateOpen, useCollection, type OpenCollection } from './open.ts';
import { newId, save, useSaved } from './store.ts';

/** Earlier and later states of the open collection, each a whole Softbool file. */
export const useUndo = create<{ past: Blob[]; future: Blob[] }>(() => ({ past: [], future: [] }));
const UNDO = { steps: 100, bytes: 300e6 };

useCollection.subscribe(({ open }, before) => {
  if (open?.key !== before.open?.key) useUndo.setState({ past: [], future: [] });
});

/** A sample's name is a string of the interface; any other collection's is its own. */
export const nameOf = ({ sample, name }: Pick<OpenCollection, 'sample' | 'name'>) =>
  sample ? t(`samples.${sample as 'birds'}.name`) : name;

/** Saves the open collection as the user's own, and points the link at it. Returns the id that it has. */
async function saveOpen(name?: string) {
  const open = useCollection.getState().open!;
  const { id, revision } = open.own ?? { id: newId(), revision: 0 };
  const record = { id, revision, name: name ?? nameOf(open), size: open.summary.size, file: open.file };
  const saved = await save(record, t('collections.forkName', { name: record.name }));
  if (saved.id !== id) tell({ key: 'collections.forked', values: { name: saved.name } });
  const { open: current } = useCollection.getState();
  if (current?.key !== open.key) return saved.id;
  const source = { collection: saved.id, name: saved.name };
  const { key, file, summary, engine } = current;
  const own = { id: saved.id, revision: saved.revision };
  useCollection.setState({ open: { key, file, summary, engine, name: saved.name, source, own } });
  setSetup({ source });
  return saved.id;
}

/** How many changes are not yet saved. */
export const useSaving = create(() => 0);

/** Counts a change as unsaved, until the function that it returns is called. */
export function holdUnsaved() {
  useSaving.setState((pending) => pending + 1);
  return () => useSaving.setState((pending) => pending - 1);
}

/** Whether a cell of the matrix is being typed in. It becomes a change only when it is entered or left. */
export const useCellDraft = create(() => false);

let queue: Promise<unknown> = Promise.resolve();

/** Changes run one at a time, each on the collection that it was made for. */
function inTurn<Result>(change: (open: OpenCollection) => Promise<Result>) {
  const key = useCollection.getState().open?.key;
  const result = queue.then(() => {
    const { open } = useCollection.getState();
    return open && open.key === key ? change(open) : undefined;
  });
  queue = result.catch(() => undefined).then(holdUnsaved());
  return result;
}

export const editsSettled = () => queue;

/** Waits for the changes under way, and holds back later ones until the function that it returns is called. */
export function holdEdits() {
  const earlier = queue;
  return new Promise<() => void>((grant) => {
    queue = earlier.then(() => new Promise<void>((release) => grant(release)));
  });
}

export const keep = () => inTurn(() => saveOpen());

let lastGesture: object | undefined;
const latestEdits = new WeakMap<object, Edit>();

/**
 * Edits the open collection and saves it; a collection that is not the user's own is copied first.
 * Edits of one `gesture` are one step to undo, and only the latest that is waiting is made.
 */
export function edit(change: Edit, gesture?: object): Promise<Notice | undefined> {
  if (gesture) latestEdits.set(gesture, change);
  return inTurn(async (open) => {
    if (gesture && latestEdits.get(gesture) !== change) return undefined;
    const { value, problem } = await open.engine.call((service) => service.edit(change));
    if (problem) return problem;
    if (!gesture || gesture !== lastGesture) {
      const steps = Math.max(1, Math.min(UNDO.steps, Math.floor(UNDO.bytes / open.file.size)));
      useUndo.setState(({ past }) => ({ past: [...past, open.file].slice(-steps), future: [] }));
    }
    lastGesture = gesture;
    updateOpen(value);
    if (open.own) await saveOpen();
    else {
      const name = t('collections.copyName', { name: nameOf(open) });
      const id = await saveOpen(name);
      if (!useSaved.getState().unstored.includes(id))
        tell({ key: 'collections.copied', values: { name }, passing: true });
    }
    return undefined;
  });
}

const travel = (from: 'past' | 'future', to: 'past' | 'future') =>
  inTurn(async (open) => {
    const stacks = useUndo.getState();
    const file = stacks[from].at(-1);
    if (!file) return;
    const { value, problem } = await open.engine.call((service) =>
      service.open(file, open.name, open.summary.analysis),
    );
    if (problem) return tell(problem);
    lastGesture = undefined;
    useUndo.setState({ [from]: stacks[from].slice(0, -1), [to]: [...stacks[to], open.file] });
    updateOpen({ file, summary: value });
    await saveOpen();
  });

export const undo = () => travel('past', 'future');
export const redo = () => travel('future', 'past');

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey'>;

/** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. Says whether the key was one of them. */
export function undoByKey({ key, code, ctrlKey, metaKey, shiftKey }: Keystroke) {
  if (!ctrlKey && !metaKey) return false;
  // A keyboard with another alphabet has the shortcuts where the Latin one does.
  const letter = (/^\p{Script=Latin}/u.test(key) ? key : code.replace('Key', '')).toLowerCase();
  if (letter !== 'z' && letter !== 'y') return false;
  void (letter === 'y' || shiftKey ? redo() : undo());
  return true;
}
