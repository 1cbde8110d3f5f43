import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ThemeToggle } from '../../src/features/theme/ThemeToggle.tsx';
import { LineChart } from '../../src/figures/evaluation/LineChart.tsx';
import { ask } from '../../src/state/answers.ts';
import { useCollection } from '../../src/state/collections/open.ts';
import { setRun, setSetup, useSetup } from '../../src/state/setup.ts';
import { openApp, rankingRows } from '../support/app.tsx';

const eventually = (read) => expect.poll(read, { timeout: 5000 });

test('the ranking follows the selected document to another model or weighting, but not under a slider', async () => {
  await openApp('q=owl+AND+forest');
  const scroller = (await screen.findByRole('list', { name: 'Ranking' })).closest('.ranking-scroller');
  await eventually(rankingRows).not.toHaveLength(0);
  const { size } = useCollection.getState().open.summary;
  const { run, marks } = useSetup.getState();
  const { rows } = await ask('ranking', { run, judged: { marks }, from: size - 1, to: size });
  act(() => setSetup({ doc: rows.at(-1).id }));
  await eventually(() => scroller.scrollTop).toBeGreaterThan(0);

  scroller.scrollTop = 0;
  act(() => setRun({ p: 7 }));
  await eventually(() => document.querySelector('.ranking-summary').textContent).toContain('p = 2');
  expect(scroller.scrollTop).toBe(0);

  for (const change of [{ model: 'fuzzy' }, { idf: false }, { tf: 'binary' }]) {
    scroller.scrollTop = 0;
    act(() => setRun(change));
    await eventually(() => scroller.scrollTop).toBeGreaterThan(0);
  }
});

test('the working drops its idf column with idf, even where no weight changes', async () => {
  await openApp('q=owl');
  // The idf part of a word that only one document has is 1.
  const { word } = (await ask('complete', { prefix: 'z' }))
    .concat(await ask('complete', { prefix: 'q' }), await ask('complete', { prefix: 'j' }))
    .find(({ df }) => df === 1);
  act(() => setRun({ query: word }));
  const table = () => document.querySelector('.weight-table');
  await eventually(() => table()?.querySelector('tbody th').textContent).toBe(word);
  expect(table().tHead).toHaveTextContent('idf');
  act(() => setRun({ idf: false }));
  await eventually(() => table().tHead.textContent).not.toContain('idf');
});

test('a chart that loses the step under the pointer drops its readout', () => {
  const chart = (places) => (
    <LineChart
      title="Chart"
      xLabel="x"
      yLabel="y"
      ticks={[]}
      steps={places.map((at) => ({ at, label: `${at}` }))}
      lines={[{ label: 'Line', values: places }]}
    />
  );
  const { rerender } = render(chart([0, 0.5, 1]));
  fireEvent.pointerMove(screen.getByRole('img', { name: 'Chart' }), { clientX: 600 });
  expect(document.querySelector('.line-readout')).toHaveTextContent('x = 1');
  rerender(chart([0, 1]));
  expect(document.querySelector('.line-readout')).toBeNull();
});

test('the theme button follows the system until a theme is chosen', () => {
  const system = Object.assign(new EventTarget(), { matches: false });
  vi.stubGlobal('matchMedia', () => system);
  onTestFinished(() => void vi.unstubAllGlobals());
  render(<ThemeToggle />);
  expect(screen.getByRole('button')).toHaveAccessibleName(/dark/i);
  system.matches = true;
  act(() => void system.dispatchEvent(new Event('change')));
  expect(screen.getByRole('button')).toHaveAccessibleName(/light/i);
});

test.each(['en', 'ru'])('a heading gives each parameter a line of its own in %s', async (lang) => {
  await openApp(`view=compare&lang=${lang}`);
  const lines = () => [...document.querySelectorAll('.scoring-name small')].map((each) => each.textContent);
  await eventually(lines).toContainEqual(expect.stringMatching(/= \d[.,]\d+\n.* = \d/));
});

test('a weight that would empty the query is refused with a reason', async () => {
  const user = await openApp('collection=corners&q=k1&doc=d5');
  await user.click(await screen.findByRole('button', { name: 'k1 1.000' }));
  fireEvent.change(screen.getByRole('textbox', { name: 'Value of Weight' }), { target: { value: '0' } });
  expect(useSetup.getState().run.query).toBe('k1');
  expect(document.querySelector('.toast')).toHaveTextContent(/weight/i);
});
