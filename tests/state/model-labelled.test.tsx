import { expect, test } from 'vitest';
import { finishImport, importFiles } from '../../src/state/collections/import.ts';
import { exportedFile } from '../../src/state/collections/manage.ts';
import { useCollection } from '../../src/state/collections/open.ts';
import { goTo } from '../../src/state/navigate.ts';

const open = () => useCollection.getState().open;

test.each([
  ['birds', true],
  ['corners', false],
])('%s, exported and imported under another name, is model-labelled: %s', async (collection, expected) => {
  await goTo({ collection });
  await importFiles([{ name: 'a.json', file: await exportedFile(open().file, 'Mine', false) }]);
  await finishImport({ name: 'Theirs', language: 'en' });
  expect(open().summary).toMatchObject({ name: 'Theirs', modelLabelled: expected });
});
