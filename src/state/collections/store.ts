import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { create } from 'zustand';
import { once } from '../../engine/memo.ts';

const STORE_VERSION = 1;

export interface Saved {
  id: string;
  name: string;
  size: number;
  /** Counts the saves, so that a tab can tell when another has saved in between. */
  revision: number;
  savedAt: number;
  /** A Softbool file. */
  file: Blob;
}

interface Schema extends DBSchema {
  collections: { key: string; value: Saved };
}

const database = once(async (): Promise<IDBPDatabase<Schema>> =>
  openDB<Schema>('softbool', STORE_VERSION, {
    upgrade: (db) => db.createObjectStore('collections', { keyPath: 'id' }),
    // A later release in another tab wants to upgrade the store.
    blocking: () => void database().then((db) => db.close()),
  }),
);

/** What the browser would not store. It lasts as long as the tab. */
const unstored = new Map<string, Saved>();

export const useSaved = create<{ list: Saved[]; unstored: string[] }>(() => ({ list: [], unstored: [] }));

export async function listSaved() {
  const stored = await database()
    .then((db) => db.getAll('collections'))
    .catch(() => []);
  const list = [...stored.filter(({ id }) => !unstored.has(id)), ...unstored.values()];
  useSaved.setState({ list: list.sort((a, b) => b.savedAt - a.savedAt), unstored: [...unstored.keys()] });
}

export const findSaved = async (id: string) =>
  unstored.get(id) ??
  database()
    .then((db) => db.get('collections', id))
    .catch(() => undefined);

export const newId = () => `my-${crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36)}`;

/**
 * Saves on top of the revision that the collection was read at, 0 for a new one. If another tab has saved
 * or deleted it since, it is saved under a new id and `forkName` instead. Returns the record as it was saved.
 */
export async function save(collection: Omit<Saved, 'savedAt'>, forkName = collection.name) {
  let record = { ...collection, savedAt: Date.now() };
  try {
    const { store, done } = (await database()).transaction('collections', 'readwrite');
    done.catch(() => undefined);
    const stored = await store.get(record.id);
    const isCurrent = (stored?.revision ?? 0) === record.revision;
    const next = isCurrent
      ? { ...record, name: stored?.name ?? record.name, revision: record.revision + 1 }
      : { ...record, id: newId(), name: forkName, revision: 1 };
    await Promise.all([store.put(next), done]);
    unstored.delete(record.id);
    record = next;
  } catch {
    unstored.set(record.id, record);
  }
  await listSaved();
  return record;
}

/** The name is no part of the revision, so renaming never makes another tab's work a conflict. */
export async function renameSaved(id: string, name: string) {
  const kept = unstored.get(id);
  if (kept) unstored.set(id, { ...kept, name });
  else {
    const { store, done } = (await database()).transaction('collections', 'readwrite');
    const stored = await store.get(id);
    await Promise.all([stored && store.put({ ...stored, name }), done]);
  }
  await listSaved();
}

export async function deleteSaved(id: string) {
  const wasUnstored = unstored.delete(id);
  await database()
    .then((db) => db.delete('collections', id))
    .catch((error: unknown) => {
      if (!wasUnstored) throw error;
    });
  await listSaved();
}
