import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { useCollection } from '../../src/state/collections/open.ts';
import { pack } from '../../src/state/collections/packed.ts';
import { COMPARE_QUESTIONS } from '../../src/worker/questions/compare/index.ts';
import { openApp, ranking, typeQuery } from '../support/app.tsx';

vi.mock('../../src/worker/questions/compare/curves.ts', { spy: true });

// The sample "corners": d1 (0, 0, 1), d2 (1, 0, 0), d3 (0, 1, 0.6), d4 (1, 1, 0), d5 (1, 0.2, 0.3), d6 (0.5, 0.5, 0.9).
async function compare(rest = '') {
  const user = await openApp(`view=compare&collection=corners&q=k1+AND+k2&${rest}`);
  await screen.findByRole('region', { name: 'Side by side' }, { timeout: 20_000 });
  return user;
}
const eventually = (read) => expect.poll(read, { timeout: 5000 });
const region = (name) => screen.getByRole('region', { name });
const column = (number) => screen.getByRole('group', { name: new RegExp(`^Column ${number}`) });
const texts = (selector, root = document) =>
  [...root.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, ' '));
const listed = (number) => texts('.column-list button', column(number));
const setField = (name, value) =>
  fireEvent.change(screen.getByRole('textbox', { name: `Value of ${name}` }), { target: { value } });

describe('the columns', () => {
  test('rank one query under each model, with the size of each result set and τ between them', async () => {
    await compare('compare=pnorm/p:1,fuzzy,boolean&doc=d5&compare.with=d6');
    expect(listed(1).slice(0, 5)).toEqual([
      '1 d4 1.000',
      '2 d5 A 0.600',
      '3 d2 0.500',
      '3 d3 0.500',
      '3 d6 B 0.500',
    ]);
    expect(listed(2).slice(1, 4)).toEqual(['2 d6 B 0.500', '3 d5 A 0.200', '4 d1 0.000 not retrieved']);
    expect(texts('.column-total')).toEqual(['5 of 6 retrieved', '3 of 6 retrieved', '3 of 6 retrieved']);
    // 8 / 12; then 9 / √(12 · 9); and p = 1 against Boolean is 7 / √(12 · 9).
    expect(texts('.column-tau')).toEqual(['τ 0.667', 'τ 0.866']);
    expect(texts('tbody td', region('How far the rankings agree'))).toEqual(['0.667', '0.674', '0.866']);
    // A goes from the second line to the third.
    expect(document.querySelector('.threads .marked-a').getAttribute('d')).toMatch(/^M0 1C.* 1 2$/);
  });

  test('each keep their own parameters, and follow the threshold', async () => {
    await compare('threshold=0.4');
    setField('p of column 2', '2');
    // 1 − √(0.8² / 2), and 1 − 0.8 / 2^(1/5)
    await eventually(() => listed(2)[2]).toMatch(/^3 d5 .*0.434$/);
    expect(listed(3)[2]).toMatch(/^3 d5 .*0.304 not retrieved$/);
    await eventually(() => location.hash).toContain('compare=boolean,pnorm,pnorm/p:5,fuzzy&compare.column=2');
  });

  test('are added, changed and removed', async () => {
    const user = await compare('compare=fuzzy');
    expect(screen.queryByRole('button', { name: 'Remove column 1' })).toBeNull();
    await user.click(screen.getByRole('button', { name: 'Add a model' }));
    await user.click(screen.getByRole('menuitem', { name: 'Paice' }));
    await user.click(await within(column(1)).findByRole('button', { name: 'Fuzzy' }));
    await user.click(screen.getByRole('menuitem', { name: 'Cosine' }));
    await eventually(() => location.hash).toContain('compare=cosine,paice');
    expect(region('Side by side')).toHaveTextContent('Cosine This model reads the query as a set of terms');
    await user.click(screen.getByRole('button', { name: 'Remove column 1' }));
    await eventually(() => location.hash).toContain('compare=paice&');
  });

  test.each(['pnorm/p:0', 'pnorm/gamma:1', 'fuzzy,,', 'pnorm/p', Array(10).fill('sum').join()])(
    'fall back from the link %s',
    async (text) => {
      await compare(`compare=${text}`);
      expect(column(4)).toHaveAccessibleName('Column 4: Fuzzy');
      expect(document.querySelector('.toasts')).toHaveTextContent(`compare=${text}`);
    },
  );

  test('say so when there is no query, and drop their plots for one term', async () => {
    await compare();
    typeQuery('');
    await screen.findByText('Type a query to see how the models rank it.');
    typeQuery('k3');
    await eventually(() => listed(4)[0]).toBe('1 d1 A 1.000');
    await eventually(() => document.querySelectorAll('.column .plot').length).toBe(0);
  });
});

describe('two documents', () => {
  test('show the deciding clause and the swap, which sets the slider', async () => {
    const user = await compare('compare=pnorm&doc=d5&compare.with=d6');
    const panel = region('Why is B above A?');
    expect(texts('.tree .node', panel)).toEqual([
      'AND 0.434',
      'k1 1.000',
      'k2 0.200',
      'AND 0.500',
      'k1 0.500',
      'k2 0.500',
    ]);
    // 1 − √(0.5² / 2)
    expect(panel).toHaveTextContent(
      'k2It is 0.500 in B and 0.200 in A. With B’s value there, A would score 0.646',
    );
    await user.click(within(panel).getByRole('button', { name: 'at p ≈ 1.475' }));
    expect(screen.getByRole('textbox', { name: 'Value of p' })).toHaveValue('1.4748');
    setField('p', '1');
    await screen.findByRole('region', { name: 'Why is A above B?' });
  });

  test('are chosen in a column, and B is at first one that swaps with A', async () => {
    const user = await compare('compare=pnorm');
    await user.click(within(column(1)).getByRole('button', { name: /d5/ }));
    await eventually(() => listed(1).slice(1, 3)).toEqual(['2 d6 B 0.500', '3 d5 A 0.434']);
    await user.selectOptions(screen.getByRole('combobox', { name: 'Document A' }), 'd2');
    await eventually(() => listed(1)[3]).toBe('4 d2 A 0.293');
    fireEvent.click(within(column(1)).getByRole('button', { name: /d3/ }), { shiftKey: true });
    expect(await screen.findByRole('region', { name: 'Why do A and B tie?' })).toHaveTextContent(
      'at no value of p',
    );
  });
});

test('the curves mark their crossings, and are not asked for again while their parameter moves', async () => {
  await compare('compare=pnorm');
  await eventually(() => texts('.crossing-list li')).toEqual(['p ≈ 1.475: “d5” and “d6” swap']);
  expect(document.querySelectorAll('.curve-crossing')).toHaveLength(2);
  const asked = COMPARE_QUESTIONS.curves.mock.calls.length;
  expect(asked).toBeGreaterThan(0);
  setField('p', '1');
  await eventually(() => listed(1)[1]).toMatch(/^2 d5 .*0.600$/);
  expect(COMPARE_QUESTIONS.curves).toHaveBeenCalledTimes(asked);
});

test('a failing property opens its counter-example in Explore', async () => {
  const user = await compare();
  const cell = await screen.findByRole('button', { name: /^Fails for P-norm, p = 2.*“a AND \(b OR c\)”/ });
  expect(cell).toHaveTextContent('0.793 > 0.737');
  await user.click(cell);
  await eventually(ranking).toEqual(['every term 1.000 → 1.000', 'd1 0.737 → 0.793']);
  expect(region('Ranking')).toHaveTextContent('against p = 2, (a AND b) OR (a AND c)');
  expect(document.querySelector('.toasts')).toHaveTextContent('“(a AND b) OR (a AND c)” scores 0.737');
  expect(useCollection.getState().open.name).toBe('Counter-example: Distributive');
});

test.each([
  ['no documents', [], 'This collection has no documents yet.', 'This takes two documents'],
  ['one document', [{ id: 'only', text: 'owl fox' }], '1 of 1 retrieved', 'This takes two documents'],
  [
    'counts',
    [
      { id: 'x', counts: { owl: 2, fox: 1 } },
      { id: 'y', counts: { hen: 1 } },
    ],
    '1 of 2 retrieved',
    'Rank 2 · score 0.000',
  ],
])('a collection with %s is shown', async (_, documents, columns, pair) => {
  const data = await pack(new Blob([JSON.stringify({ softbool: 1, documents })]));
  await openApp(`view=compare&q=owl+AND+fox&data=${data}`);
  await screen.findByRole('region', { name: 'Properties of the operators' }, { timeout: 20_000 });
  expect(region('Side by side')).toHaveTextContent(columns);
  expect(region('Why is A above B?')).toHaveTextContent(pair);
  expect(screen.queryByText(/could not be shown/)).toBeNull();
});

test('a query of 500 terms is shown, and stays while the next one is broken', async () => {
  await compare('compare=pnorm/p:1');
  typeQuery(Array.from({ length: 500 }, (_, i) => `k${i}`).join(' OR '));
  // (1 + 1) / 500
  await eventually(() => listed(1)[0]).toBe('1 d4 A 0.004');
  typeQuery('k1 AND (');
  await eventually(() => document.querySelector('.view.stale')).not.toBeNull();
  expect(listed(1)[0]).toBe('1 d4 A 0.004');
  expect(screen.queryByText(/could not be shown/)).toBeNull();
});
