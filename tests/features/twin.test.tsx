import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { edit } from '../../src/state/collections/edits.ts';
import { useCollection } from '../../src/state/collections/open.ts';
import { useTwin } from '../../src/state/collections/twin.ts';
import { setRun } from '../../src/state/setup.ts';
import { openApp, ranking, typeQuery } from '../support/app.tsx';

const eventually = (read) => expect.poll(read, { timeout: 5000 });
const twinIsReady = () => eventually(() => useTwin.getState().ask).toBeDefined();
const watchWorker = () => vi.spyOn(useCollection.getState().open.engine, 'call');
const scoreOf = (id) => ranking().find((row) => row.startsWith(`${id} `));

// A document at (1, 0) scores (1/2)^(1/p) under OR.
const MATRIX = 'collection=corners&q=k1+OR+k2&p=2';

async function openMatrix() {
  await openApp(MATRIX);
  const entries = [
    [0, 0, '1'],
    [0, 1, '0'],
  ];
  await act(() => edit({ type: 'enter', entries }));
  await twinIsReady();
  await eventually(() => scoreOf('d1')).toBe('d1 0.707');
}

test('a small collection is ranked in the page, unless the query is long', async () => {
  await openMatrix();
  const call = watchWorker();
  act(() => setRun({ p: 3 }));
  await eventually(() => scoreOf('d1')).toBe('d1 0.794');
  expect(call).not.toHaveBeenCalled();

  typeQuery(`k1${' '.repeat(4000)}`);
  await eventually(() => scoreOf('d1')).toBe('d1 1.000');
  expect(call).toHaveBeenCalled();
});

test('after an edit no answer comes from the collection as it was', async () => {
  await openMatrix();
  await act(() => edit({ type: 'enter', entries: [[0, 0, '0.5']] }));
  act(() => setRun({ p: 1 }));
  await eventually(() => scoreOf('d1')).toBe('d1 0.250');
  await twinIsReady();
  act(() => setRun({ p: Infinity }));
  await eventually(() => scoreOf('d1')).toBe('d1 0.500');
});

test('the page analyses the texts as the link asks', async () => {
  await openApp('q=owl&stemming=false');
  await twinIsReady();
  // With stems, both would be the same term.
  const rankingFor = async (query) => {
    await act(async () => setRun({ query }));
    return ranking();
  };
  expect(await rankingFor('owls')).not.toEqual(await rankingFor('owl'));
});
