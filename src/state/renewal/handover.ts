import { openDB } from 'idb';
import { importFiles, useImport } from '../collections/import.ts';
import { newId } from '../collections/store.ts';
import { useDialog } from '../dialog.ts';

// One version writes these and the next reads them, so their shapes must stay readable.
type Note = Pick<ReturnType<typeof useDialog.getState>, 'dialog'> & { importId?: string };
type Import = Pick<ReturnType<typeof useImport.getState>, 'files' | 'choices'>;

/** The frames of one tab share its storage, and their links tell them apart. */
const noteName = () => `softbool.handover${location.hash}`;

async function withImports<Result>(action: (db: Awaited<ReturnType<typeof openDB>>) => Promise<Result>) {
  const db = await openDB('softbool-handover', 1, { upgrade: (made) => made.createObjectStore('imports') });
  return action(db).finally(() => db.close());
}

/** Keeps what neither the link nor the store holds, for the page after a reload. Throws if the browser will not. */
export async function handOver() {
  const { files, choices } = useImport.getState();
  const note: Note = { dialog: useDialog.getState().dialog };
  if (files.length > 0) {
    note.importId = newId();
    await withImports((db) => db.put('imports', { files, choices } satisfies Import, note.importId));
  }
  sessionStorage.setItem(noteName(), JSON.stringify(note));
}

/** If the page before this one handed anything over, returns the function that takes it up. */
export function takeHandover() {
  let note: Note | null;
  try {
    note = JSON.parse(sessionStorage.getItem(noteName()) ?? 'null') as Note | null;
    sessionStorage.removeItem(noteName());
  } catch {
    return undefined;
  }
  if (!note) return undefined;
  const { dialog, importId } = note;
  return async () => {
    if (dialog) useDialog.setState({ dialog });
    if (!importId) return;
    const kept = await withImports(async (db) => {
      const found = (await db.get('imports', importId)) as Import | undefined;
      await db.delete('imports', importId);
      return found;
    });
    if (kept) await importFiles(kept.files, kept.choices);
  };
}
