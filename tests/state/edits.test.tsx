import { act } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { edit, editsSettled, keep, undoByKey } from '../../src/state/collections/edits.ts';
import { addAssessments, importFiles } from '../../src/state/collections/import.ts';
import { useCollection } from '../../src/state/collections/open.ts';
import { listSaved, useSaved } from '../../src/state/collections/store.ts';
import { useMessages } from '../../src/state/messages.ts';
import { changeAnalysis, goTo } from '../../src/state/navigate.ts';
import { openApp } from '../support/app.tsx';

const open = () => useCollection.getState().open;
const content = async () => JSON.parse(await open().file.text());
const firstId = async () => (await content()).documents[0].id;
const renameFirst = (id) => edit({ type: 'enter', entries: [[0, -1, id]] });
const messages = () => useMessages.getState().messages.map(({ key }) => key);

afterEach(() => vi.restoreAllMocks());

test('an edit that is made while the collection is indexed anew is kept', async () => {
  await openApp('collection=corners');
  await act(() => renameFirst('one'));
  await act(() => Promise.all([changeAnalysis({ stemming: false }), renameFirst('two')]));
  expect(open().summary.analysis.stemming).toBe(false);
  expect(await firstId()).toBe('two');
  await act(() => renameFirst('three'));
  expect(messages()).not.toContain('collections.forked');
});

test('keeping a sample and editing it at once makes one copy', async () => {
  await openApp('collection=corners');
  await act(listSaved);
  const before = useSaved.getState().list.length;
  await act(() => Promise.all([keep(), renameFirst('one')]));
  expect(useSaved.getState().list).toHaveLength(before + 1);
});

test('a copy is said to be saved only if the browser has stored it', async () => {
  await openApp('collection=corners');
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await act(() => renameFirst('one'));
  expect(useSaved.getState().unstored).toContain(open().own.id);
  expect(messages()).not.toContain('collections.copied');

  await act(() => goTo({ collection: 'corners' }));
  await act(() => renameFirst('one'));
  expect(messages()).toContain('collections.copied');
});

test('judgments join the collection that is open, after going back behind their dialog', async () => {
  await openApp('collection=birds');
  await act(() => importFiles([{ name: 'qrels', file: new Blob(['1 0 d1 1\n']) }]));
  await act(() => goTo({ collection: 'corners' }));
  await act(addAssessments);
  const { topics, judgments } = await content();
  expect([topics, judgments]).toEqual([[], [{ topic: '1', document: 'd1', grade: 1 }]]);
});

test('Ctrl+Z undoes on a Russian keyboard too', async () => {
  await openApp('collection=corners');
  await act(() => renameFirst('one'));
  expect(undoByKey({ key: 'я', code: 'KeyZ', ctrlKey: true })).toBe(true);
  await act(editsSettled);
  expect(await firstId()).toBe('d1');
  // French has W there, and Polish types ż with Ctrl+Alt.
  expect(undoByKey({ key: 'w', code: 'KeyZ', ctrlKey: true })).toBe(false);
  expect(undoByKey({ key: 'ż', code: 'KeyZ', ctrlKey: true, altKey: true })).toBe(false);
});
