import type { Document } from '../../engine/collection.ts';
import { Engine } from '../../worker/engine.ts';
import { tell } from '../messages.ts';
import { chooseCollection, settingsParams } from '../navigate.ts';
import { offerDownload } from '../offer-download.ts';
import { setSetup } from '../setup.ts';
import { editsSettled } from './edits.ts';
import { fileOf } from './file-of.ts';
import { updateOpen, useCollection } from './open.ts';
import { deleteSaved, newId, renameSaved, save } from './store.ts';
import { reasonOf, valueOf } from './task.ts';

const isOpen = (id: string) => useCollection.getState().open?.source.collection === id;

const storeFailed = () => tell({ key: 'collections.storeFailed' });

const STARTS = {
  matrix: [
    { id: 'd1', weights: { k1: 0.8, k2: 0.3 } },
    { id: 'd2', weights: { k1: 0.2, k2: 0.9 } },
    { id: 'd3', weights: { k1: 0.6, k2: 0.6 } },
  ],
  texts: [{ id: '1', text: '' }],
} satisfies Record<string, Document[]>;

export async function createCollection(kind: keyof typeof STARTS, name: string) {
  const documents = STARTS[kind];
  const file = fileOf({ name, documents });
  const { id } = await save({ id: newId(), name, size: documents.length, revision: 0, file });
  return chooseCollection({ collection: id, name });
}

export async function renameCollection(id: string, name: string) {
  await editsSettled();
  await renameSaved(id, name).then(() => {
    if (!isOpen(id)) return;
    const source = { collection: id, name };
    updateOpen({ name, source });
    setSetup({ source });
  }, storeFailed);
}

export async function deleteCollection(id: string) {
  await editsSettled();
  await deleteSaved(id).then(() => isOpen(id) && chooseCollection({}), storeFailed);
}

/** A Softbool file to hand to someone else. The open collection takes its query and settings along. */
export async function exportedFile(file: Blob, name: string, withSettings: boolean) {
  const engine = new Engine();
  try {
    const changes = { name, ...(withSettings && { settings: settingsParams() }) };
    return valueOf(await engine.call((service) => service.rewrite(file, changes)));
  } catch (error) {
    return void tell(reasonOf(error));
  } finally {
    engine.stop();
  }
}

export async function exportCollection({ file, name }: { file: Blob; name: string }, withSettings: boolean) {
  const exported = await exportedFile(file, name, withSettings);
  if (exported) offerDownload(exported, `${name}.softbool.json`);
}
