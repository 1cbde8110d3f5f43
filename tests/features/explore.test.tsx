import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { openApp, queryText, ranking, rankingRows, typeQuery } from '../support/app.tsx';

// The sample "corners": d1 (0, 0, 1), d2 (1, 0, 0), d3 (0, 1, 0.6), d4 (1, 1, 0), d5 (1, 0.2, 0.3), d6 (0.5, 0.5, 0.9).
const corners = (rest) => openApp(`collection=corners&${rest}`);
const contours = () => screen.getByRole('region', { name: 'Contours' });
const eventually = (read) => expect.poll(read, { timeout: 5000 });
const setField = (name, value) =>
  fireEvent.change(screen.getByRole('textbox', { name: `Value of ${name}` }), { target: { value } });

describe('the ranking', () => {
  test('follows p, and shows each move', async () => {
    await corners('q=k1+AND+k2&p=1');
    await eventually(ranking).toEqual([
      'd4 1.000',
      'd5 0.600',
      'd2 0.500',
      'd3 0.500',
      'd6 0.500',
      'd1 0.000',
    ]);
    expect(rankingRows().map((row) => row.querySelector('.hit-rank').textContent)).toEqual([
      '1',
      '2',
      '3',
      '3',
      '3',
      '6',
    ]);
    setField('p', '2');
    // d5: 1 − √(0.8² / 2); d2: 1 − √(1 / 2)
    await eventually(ranking).toEqual([
      'd4 1.000',
      'd6 0.500',
      'd5 0.434',
      'd2 0.293',
      'd3 0.293',
      'd1 0.000',
    ]);
    expect(rankingRows()[2]).toHaveTextContent('▼1');
    await eventually(() => location.hash).toBe('#q=k1+AND+k2&collection=corners');
  });

  test('a number out of range changes nothing, and says what is allowed', async () => {
    await corners('q=k1+AND+k2');
    setField('p', '0,5');
    expect(screen.getByRole('alert')).toHaveTextContent('A number from 1 to ∞');
    await eventually(ranking).toContain('d5 0.434');
  });

  test('marks what strict Boolean returns, excluded terms, and what lies under the threshold', async () => {
    await corners('q=k1+NOT+k2&threshold=0.6');
    await eventually(() => ranking().slice(0, 3)).toEqual(['d2 1.000', 'd5 0.859', 'd6 0.500']);
    const [first, second, third] = rankingRows();
    expect(first).toHaveTextContent('Boolean');
    expect(second).toHaveTextContent('has NOT term');
    expect(second).not.toHaveTextContent('Boolean');
    expect([second, third].map((row) => row.classList.contains('below'))).toEqual([false, true]);
    expect(screen.getByRole('region', { name: 'Ranking' })).toHaveTextContent('2 of 6 retrieved');
  });

  test('shows a sum as a sum, on the threshold too', async () => {
    await corners('q=k1^7+k2^3&model=sum&threshold=0.7');
    await eventually(ranking).toContain('d2 7 of 10 0.700');
    expect(screen.getByText('with at least 7 of 10')).toBeVisible();
  });
});

describe('the query box', () => {
  test('keeps the last good results while the query is broken', async () => {
    await corners('q=k1+OR+k2+k3');
    expect(await screen.findByText(/Read as/)).toHaveProperty(
      'parentElement.textContent',
      'Read as k1 OR (k2 AND k3)',
    );
    await eventually(() => ranking().length).toBe(6);
    const before = ranking();
    typeQuery('k1 OR (k2');
    expect(await screen.findByText('This bracket is never closed.')).toBeVisible();
    expect(document.querySelector('.wrong')).toHaveTextContent('(');
    expect(document.querySelector('.stale')).toContainElement(rankingRows()[0]);
    expect(ranking()).toEqual(before);
  });

  test('a half-typed operator does not pass for the last good query', async () => {
    await corners('q=k1');
    for (const query of ['k1 ', 'k1 A', 'k1 AN']) typeQuery(query);
    await screen.findByText(/No document contains “AN”/);
    typeQuery('k1 AND');
    await eventually(() => ranking()[0]).toBe('d2 1.000');
  });

  test('offers the nearest word for one that no document has', async () => {
    const user = await openApp('q=owl+AND+forrest');
    await user.click(await screen.findByRole('button', { name: 'forest' }));
    expect(queryText()).toBe('owl AND forest');
  });

  test('an example brings its own weighting', async () => {
    const user = await openApp('q=owl&tf=bm25&model=paice');
    await user.click(screen.getByRole('button', { name: 'Examples' }));
    await user.click(screen.getByRole('menuitem', { name: /Binary weights/ }));
    expect(await screen.findByRole('button', { name: 'Weights: binary, no idf' })).toBeVisible();
    expect(screen.getByRole('slider', { name: 'p' })).toHaveAttribute('aria-valuetext', '∞');
  });
});

test('each model shows its own sliders, and no others', async () => {
  const user = await corners('q=k1+k2');
  const sliders = () => screen.getAllByRole('slider').map((each) => each.getAttribute('aria-label'));
  expect(sliders()).toEqual(['p', 'Threshold']);
  await user.click(screen.getByRole('radio', { name: 'Waller-Kraft' }));
  expect(sliders()).toEqual(['γ OR', 'γ AND', 'Threshold']);
  expect(screen.getAllByText('MMM C 0.70')).toHaveLength(2);
  await user.click(screen.getByRole('radio', { name: 'Fuzzy' }));
  expect(sliders()).toEqual(['Threshold']);
});

describe('the explanation', () => {
  test('explains a document that is not retrieved', async () => {
    const user = await corners('q=k1+AND+k2');
    await eventually(() => ranking().length).toBe(6);
    await user.click(within(rankingRows()[5]).getAllByRole('button')[0]);
    expect(await screen.findByRole('region', { name: 'Why “d1” scores 0.000' })).toHaveTextContent(
      'Not retrieved',
    );
  });

  test('fills in the formula', async () => {
    await corners('q=k1+AND+k2&doc=d5');
    await eventually(() =>
      document.querySelector('.steps')?.textContent.replace(/\\htmlClass{[^}]*}/g, ''),
    ).toContain(String.raw`1-\left(\frac{(1-{1})^{2}+(1-{0.2})^{2}}{2}\right)^{1/2}`);
  });

  test('shows the way from count to weight', async () => {
    // "A forest hawk" has hawk 4 times, its max f, and owl once.
    await openApp('q=owl+OR+hawk&tf=log&idf=false&doc=4');
    const row = await screen.findByRole('row', { name: /^owl/ });
    expect(row).toHaveTextContent(`(1 + ln 1) / (1 + ln 4) = ${(1 / (1 + Math.log(4))).toFixed(4)}`);
  });

  test('a node gets a weight or its own p, which rewrites the query', async () => {
    const user = await corners('q=k1+%26+~k2&doc=d5');
    const tree = await screen.findByRole('list', { name: 'Query tree' });
    await user.click(within(tree).getByRole('button', { name: 'k2 0.200' }));
    setField('Weight', '0.5');
    expect(queryText()).toBe('k1 AND NOT k2^0.5');
    await user.click(within(tree).getByRole('button', { name: /^AND/ }));
    setField('Own exponent', 'inf');
    expect(queryText()).toBe('k1 AND^∞ NOT k2^0.5');
    // 1 − max(0, 0.5 · 0.2) / 1
    await screen.findByRole('region', { name: 'Why “d5” scores 0.900' });
  });
});

describe('the contours', () => {
  test.each([
    ['q=k1^2+k2+k3', /grouped with the weight 1.414/],
    ['q=k1+k2+k3&model=paice&doc=d6', /held at their values in “d6”/],
    ['q=k1', /Add a second one/],
    ['q=k1+NOT+k2', /NOT k2/],
    ['q=NOT+(k1+k2)', /1 minus the value shown/],
    ['q=(k1+k2)^0.5', /whole query has the weight 0.5/],
    ['q=k1+AND^3+k2', /its own p = 3/],
    ['q=(k1+k2)+OR+k3&node=0', /one operator inside the query/],
    ['q=k1+k2&model=boolean', /3documentsscore 1/],
    ['q=k1+k2&model=cosine', /k1 \/ ‖d‖/],
    ['q=k1+k2&model=paice&rOr=0.25', /Waller-Kraft, with γ = 0.8 /],
    ['q=k1+k2&doc=d5', /distance 0.566/],
  ])('%s says %s', async (link, expected) => {
    await corners(link);
    await waitFor(() => expect(contours()).toHaveTextContent(expected));
  });

  test('the companion has no threshold, and a click makes it the query', async () => {
    const user = await corners('q=k1+AND+k2&threshold=0.4');
    const hasThreshold = () =>
      within(contours())
        .queryAllByRole('figure')
        .map((each) => each.querySelector('.threshold') !== null);
    await eventually(hasThreshold).toEqual([false, true]);
    await user.click(screen.getByRole('button', { name: 'if this were OR' }));
    expect(queryText()).toBe('k1 OR k2');
    await eventually(hasThreshold).toEqual([true, false]);
  });

  test('pinning keeps a ghost of the contours and of the ranking', async () => {
    const user = await corners('q=k1+AND+k2&p=1');
    await user.click(await screen.findByRole('button', { name: 'Pin' }));
    setField('p', '5');
    await screen.findByText('pinned: p = 1');
    expect(contours().querySelectorAll('path.ghost')).toHaveLength(2);
    expect(rankingRows()[2].querySelector('.hit-bar i')).toHaveStyle({ left: '60%' });
  });

  test('on clause axes the arrow keys move a what-if probe', async () => {
    const user = await corners('q=(k1+OR+k2)+AND+k3&p=1&doc=d6');
    const [point] = await screen.findAllByRole('application', { name: /^d6: x 0.5, y 0.9/ });
    point.focus();
    await user.keyboard('{Shift>}{ArrowRight}{/Shift}');
    expect(point).toHaveAccessibleName(/What-if probe: x 0.6, y 0.9, score 0.750/);
    expect(ranking()).toContain('d6 0.700');
  });

  test('crowded weights are zoomed, and no idf spreads them', async () => {
    const user = await openApp('q=owl+AND+forest');
    await user.click(await screen.findByRole('button', { name: 'Spread them with no idf' }));
    await waitFor(() => expect(contours()).not.toHaveTextContent('zoomed'));
  });
});

test('a bad value in a link falls back, with a notice', async () => {
  await corners('q=k1+AND+k2&p=0&modle=fuzzy');
  expect(await screen.findByText(/could not be used.*p=0, modle=fuzzy/)).toBeVisible();
  await eventually(ranking).toContain('d5 0.434');
});
