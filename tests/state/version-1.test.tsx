// What users stored under version 1 must open whole in every release. Never change these fixtures.
import { screen } from '@testing-library/react';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import link from '../fixtures/version-1/link.txt?raw';
import stored from '../fixtures/version-1/store.json';
import { openApp, ranking } from '../support/app.tsx';

async function expectSlide7() {
  // (0.8 + 0.5 · 0.2) / 1.5 and (0.4 + 0.5 · 0.4) / 1.5
  await expect.poll(ranking).toEqual(['a 0.600', 'b 0.400']);
  expect(screen.getByRole('button', { name: /^Collection/ })).toHaveTextContent('Slide 7');
  await expect
    .poll(() => screen.getByRole('region', { name: 'Ranking' }).textContent)
    .toMatch(/Topic 1: Owls.*Precision 1 \/ 1/);
}

test('a collection in a store of version 1 opens', async () => {
  const { database, version, store, keyPath, record } = stored;
  const db = await openDB(database, version, {
    upgrade: (fresh) => fresh.createObjectStore(store, { keyPath }),
  });
  await db.put(store, { ...record, file: new Blob([record.file]) });
  db.close();
  await openApp(link.replace(/data=.*/, 'collection=my-1'));
  await expectSlide7();
});

test('a link of version 1 opens', async () => {
  await openApp(link);
  await expectSlide7();
});
