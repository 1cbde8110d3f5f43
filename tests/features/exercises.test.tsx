import { cleanup, screen, within } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { readSetup, writeSetup } from '../../src/state/link.ts';
import { parseParams } from '../../src/state/params.ts';
import { openApp, ranking } from '../support/app.tsx';

// The questions of this title and seed are spelt out in tests/engine/exercises/version-1.test.ts.
const WEEK_3 = 'view=learn&tab=exercises&assignment=Week+3';
const sheet = (kinds) => `${WEEK_3}&seed=Núm.+17&exercises=${kinds}`;
const question = async (name) => within(await screen.findByRole('region', { name }));
const button = (name, scope = screen) => scope.getByRole('button', { name });

beforeEach(() => {
  localStorage.setItem('softbool-answers', '{"state":{"sheets":[]},"version":0}');
  dispatchEvent(new StorageEvent('storage', { key: 'softbool-answers' }));
});

test('a slip is named, and the verdict goes when the answer changes', async () => {
  const user = await openApp(sheet('flat'));
  const card = await question('1. P-norm score');
  // 1 − √(0.15² + 0.45² + 0.6²)
  await user.type(card.getByRole('textbox'), '0,235{Enter}');
  expect(card.getByRole('status')).toHaveTextContent('No division');
  await user.clear(card.getByRole('textbox'));
  await user.type(card.getByRole('textbox'), '56%');
  expect(card.getByRole('status')).toBeEmptyDOMElement();
  await user.click(button('Check'));
  expect(card.getByRole('status')).toHaveTextContent('Right.');
  expect(screen.getByText('1 of 1 right')).toBeVisible();
});

test('an order is built by choosing, and a choice can be taken back', async () => {
  const user = await openApp(sheet('order'));
  const card = await question('1. Order of documents');
  for (const name of ['D3', 'D1', 'D1', 'D4', 'Check']) await user.click(button(name));
  expect(card.getByText('The order has to include every document.')).toBeVisible();
  for (const name of ['D1', 'D2', 'Check']) await user.click(button(name));
  expect(card.getByText('Right.')).toBeVisible();
});

test.each([
  ['weighted', ['D1 0.777']],
  ['paice', ['D1 0.762']],
  ['swap', ['D1 0.350', 'D2 0.350']],
])('the playground gives the scores of a question of kind %s', async (kind, scores) => {
  const user = await openApp(sheet(kind));
  await user.click(await screen.findByRole('button', { name: 'Worked solution' }));
  await user.click(await screen.findByRole('button', { name: 'Open in the playground' }));
  await expect.poll(() => ranking().sort()).toEqual(scores);
});

test('the playground gives the precision and recall of the question', async () => {
  const user = await openApp(sheet('precision'));
  await user.click(await screen.findByRole('button', { name: 'Worked solution' }));
  await user.click(await screen.findByRole('button', { name: 'Open in the playground' }));
  await expect
    .poll(() => screen.getByRole('region', { name: 'Ranking' }).textContent)
    .toMatch(/Precision 7 \/ 10.*Recall 7 \/ 8/);
});

test('handing in asks for a name, and tells only that an answer cannot be read', async () => {
  const user = await openApp(`${WEEK_3}&exercises=flat&handIn=true`);
  const name = await screen.findByRole('textbox', { name: 'Your name or student number' });
  expect(screen.queryByRole('region', { name: /^1\./ })).toBeNull();
  await user.type(name, 'núm. 17{Enter}');
  const card = await question('1. P-norm score');
  await user.type(card.getByRole('textbox'), 'x{Enter}');
  expect(card.getByRole('status')).toHaveTextContent('cannot be read');
  await user.type(card.getByRole('textbox'), '{Backspace}0.558{Enter}');
  expect(card.getByRole('status')).toBeEmptyDOMElement();
  expect(card.queryByRole('button')).toBeNull();
  expect(screen.queryByRole('radio', { name: 'Print' })).toBeNull();
  expect(screen.getByText(/not cheat-proof/)).toBeVisible();

  // The same link without handIn shows how it went.
  cleanup();
  await openApp(sheet('flat'));
  expect(await screen.findByText('Right.')).toBeVisible();
});

test('the students’ link holds the assignment and nothing of the lecturer’s', async () => {
  const user = await openApp(`${sheet('swap')}&desk=set&collection=corners`);
  const swaps = await screen.findByRole('combobox', { name: 'Where two documents swap' });
  expect(within(swaps).queryByRole('option', { name: '–' })).toBeNull();
  await user.selectOptions(
    screen.getByRole('combobox', { name: 'Paice score' }),
    screen.getAllByRole('option', { name: '2' })[6],
  );
  await user.click(screen.getByRole('checkbox'));
  expect(screen.getByRole('textbox', { name: 'The students’ link' }).value.split('#')[1]).toBe(
    `${WEEK_3}&exercises=paice:2,swap&handIn=true`,
  );
});

test('a sheet of a later version shows no questions', async () => {
  await openApp(`${WEEK_3}&sheet=2`);
  expect(await screen.findByRole('alert')).toHaveTextContent('later version');
  expect(screen.queryByRole('region', { name: /^1\./ })).toBeNull();
});

test.each(['exercises=flat:6', 'exercises=flat:0', 'exercises=flat,flat', 'exercises=', 'sheet=0', 'desk=x'])(
  'the bad value %s falls back to the usual sheet',
  (bad) => {
    const { setup, ignored } = readSetup(parseParams(bad));
    expect([writeSetup(setup), ignored]).toEqual([{ q: '' }, [bad]]);
    expect(Object.keys(setup.exercises.assignment.counts).join()).toBe(
      'set,fuzzy,flat,nested,weighted,order,swap,precision',
    );
  },
);
