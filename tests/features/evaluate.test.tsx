import { act, fireEvent, screen, within } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { writeSoftboolFile } from '../../src/engine/formats/softbool-file.ts';
import { edit } from '../../src/state/collections/edits.ts';
import { newId, save } from '../../src/state/collections/store.ts';
import { chooseCollection, currentParams } from '../../src/state/navigate.ts';
import { createService } from '../../src/worker/service.ts';
import { spawn } from '../../src/worker/spawn.ts';
import { openApp } from '../support/app.tsx';

// For `a AND b`, with d1 and d3 relevant, average precision is:
//   strict Boolean, ties {d1, d2} {d3, d4}:  ((1 + 1/2) / 2 + (2/3 + 2/4) / 2) / 2 = 0.667
//   the same under trec ties, d2 d1:         (1/2) / 2 = 0.250
//   fuzzy, d1 d2 {d3, d4}:                   (1 + (2/3 + 2/4) / 2) / 2 = 0.792
//   p = 1, d1 d3 d2 d4:                      1
const SMALL = {
  documents: [
    { id: 'd1', weights: { a: 0.9, b: 0.9 } },
    { id: 'd2', weights: { a: 0.2, b: 0.2 } },
    { id: 'd3', weights: { a: 1 } },
    { id: 'd4', weights: { c: 1 } },
  ],
  topics: [{ id: 't', query: 'a AND b' }],
  judgments: ['d1', 'd3'].map((document) => ({ topic: 't', document, grade: 1 })),
};

async function openSmall(rest = '', change = {}) {
  const content = { ...SMALL, name: 'Small', language: 'en', settings: {}, ...change };
  const file = new Blob([writeSoftboolFile(content)]);
  const { id } = await save({ id: newId(), name: 'Small', size: 4, revision: 0, file });
  return openApp(`view=evaluate&collection=${id}&measure=map&runs=pnorm,p:1/fuzzy&${rest}`);
}

const eventually = (read) => expect.poll(read, { timeout: 10_000 });
const cellsOf = (name) =>
  [...screen.getByRole('table', { name }).querySelectorAll('tbody tr')].map((row) =>
    [...row.children].map((cell) => cell.textContent.trim()),
  );
/** Each run's gain and its value in the chosen measure. */
const runs = () =>
  cellsOf('Runs')
    .slice(1)
    .map((cells) => `${cells[1]} ${cells[6]}`);
const sweepEnds = () =>
  [0, -1].map((step) =>
    cellsOf(/against p/)
      .at(step)
      .join(' '),
  );
const panel = (name) => screen.getByRole('region', { name });
const button = (name) => screen.findByRole('button', { name }, { timeout: 10_000 });

/** Makes the workers keep back their answers to one question until they are released. */
function holdBack(question) {
  const gate = { held: 0, stopped: 0 };
  const released = new Promise((resolve) => (gate.release = resolve));
  spawn.mockImplementation(() => {
    const service = createService();
    let isHolding = false;
    async function ask(questions) {
      const answers = await service.ask(questions);
      if (questions[0][0] !== question) return answers;
      isHolding = true;
      gate.held++;
      return released.then(() => answers);
    }
    return { service: { ...service, ask }, stop: () => (gate.stopped += Number(isHolding)) };
  });
  return gate;
}

afterEach(() => spawn.mockReset());

describe('the table of runs', () => {
  test('gives each run its gain, and one topic no interval', async () => {
    await openSmall();
    await eventually(runs).toEqual(['+50% 1.000', '+19% 0.792']);
    expect(cellsOf('Runs')[1].slice(3, 6)).toEqual(['none', '1.000', '1–0']);
  });

  test('can be changed, added to and cut, and the link follows', async () => {
    const user = await openSmall();
    await user.click(await button('Change P-norm, p = 1'));
    fireEvent.change(screen.getByRole('textbox', { name: 'Value of p' }), { target: { value: 'inf' } });
    await user.keyboard('{Escape}');
    await eventually(runs).toEqual(['+19% 0.792', '+19% 0.792']);
    await user.click(await button('Add a run'));
    await user.click(screen.getByRole('menuitem', { name: 'Sum of weights' }));
    await user.click(await button('Remove Fuzzy'));
    await eventually(runs).toEqual(['+19% 0.792', '+50% 1.000']);
    expect(currentParams()).toMatchObject({ runs: 'pnorm,p:inf/sum', chosen: '2' });
  });

  test('says when a model cannot use feedback', async () => {
    await openSmall('runs=coordination,feedback:true');
    await eventually(() => cellsOf('Runs')[1][0]).toContain('this model ignores query weights');
  });

  test('shows a rise from nothing as infinite', async () => {
    await openSmall('ties=trec', { judgments: SMALL.judgments.slice(1) });
    await eventually(runs).toEqual(['+∞% 0.500', '+0% 0.000']);
  });
});

test('the tie rule inflates the gains, and leaves the headline alone', async () => {
  const user = await openSmall();
  await eventually(runs).toEqual(['+50% 1.000', '+19% 0.792']);
  const headline = panel('P-norm against strict Boolean').textContent;
  await user.click(screen.getByRole('radio', { name: 'trec_eval ties' }));
  await eventually(runs).toEqual(['+300% 1.000', '+100% 0.500']);
  expect(screen.getByText(/tie rule alone/)).toHaveTextContent(/from \+50% to \+300%.* from 0.667 to 0.250/);
  expect(panel('P-norm against strict Boolean').textContent).toBe(headline);
});

test('explicit feedback is measured without the marked documents', async () => {
  // With d1 marked, d3 leads what is left. With two marked, nothing relevant is left.
  await openSmall('marked=1');
  await eventually(() => panel('Explicit feedback').textContent).toContain('From 1.000 to 1.000');
  fireEvent.change(screen.getByRole('textbox', { name: 'Value of Documents marked' }), {
    target: { value: '2' },
  });
  await eventually(() => panel('Explicit feedback').textContent).toContain('used for feedback');
});

test('a topic opens in Explore with the chosen run', async () => {
  const user = await openSmall('chosen=2');
  await user.click(await button(/^Open topic t in Explore: 0.792 against 0.667/));
  expect(currentParams()).toMatchObject({ topic: 't', q: 'a AND b', model: 'fuzzy' });
  expect(currentParams().view).toBeUndefined();
});

describe('a sweep', () => {
  const WHOLE = ['1 0.667 1.000', '∞ 0.667 0.792'];

  test('can be cancelled, which ends its worker, and resumed', async () => {
    const gate = holdBack('sweepSteps');
    const user = await openSmall();
    await eventually(() => gate.held).toBe(1);
    await user.click(await button('Cancel'));
    expect(gate.stopped).toBe(1);
    gate.release();
    const resume = await button('Resume');
    expect(sweepEnds()).toEqual(['1 0.667 …', '∞ 0.667 …']);
    await user.click(resume);
    await eventually(sweepEnds).toEqual(WHOLE);
  });

  test('starts again after an edit, and its late answer is dropped', async () => {
    const gate = holdBack('sweepSteps');
    await openSmall();
    await eventually(() => gate.held).toBe(1);
    await act(() => edit({ type: 'assess', topics: SMALL.topics, judgments: SMALL.judgments.slice(1) }));
    gate.release();
    // Only d3 is relevant now: second at p = 1, and otherwise in a tie for the third and fourth places.
    await eventually(sweepEnds).toEqual(['1 0.292 0.500', '∞ 0.292 0.292']);
    expect(runs()).toEqual(['+71% 0.500', '+0% 0.292']);
  });

  test('ends with its collection', async () => {
    const gate = holdBack('sweepSteps');
    await openSmall();
    await eventually(() => gate.held).toBe(1);
    await act(() => chooseCollection({ collection: 'corners' }));
    expect(gate.stopped).toBe(1);
    expect(panel('Nothing to evaluate yet')).toHaveTextContent('Evaluation needs topics');
  });

  test('whose worker crashes says so, and can be resumed', async () => {
    const gate = holdBack('sweepSteps');
    const user = await openSmall();
    await eventually(() => gate.held).toBe(1);
    const [onCrash] = spawn.mock.lastCall;
    act(onCrash);
    gate.release();
    await screen.findByText(/stopped unexpectedly/);
    await user.click(await button('Resume'));
    await eventually(sweepEnds).toEqual(WHOLE);
  });
});

test('exports the table, a run and the judgments', async () => {
  const files = [];
  vi.spyOn(URL, 'createObjectURL').mockImplementation((file) => `blob:${files.push(file)}`);
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  const user = await openSmall('chosen=2');
  await eventually(runs).toEqual(['+50% 1.000', '+19% 0.792']);
  await user.click(within(panel('Runs')).getByRole('button', { name: 'Save for slides' }));
  for (const name of [/as CSV/, /chosen run/, /as qrels/]) await user.click(await button(name));
  await eventually(() => files.length).toBe(3);
  const [table, run, qrels] = await Promise.all(files.map((file) => file.text()));
  const [names, , , fuzzy] = table.split('\r\n').map((line) => line.split(','));
  expect(Number(fuzzy[names.indexOf('gain')])).toBeCloseTo(19 / 16 - 1, 12);
  expect(run).toBe('t Q0 d1 1 0.900000000000 fuzzy\nt Q0 d2 2 0.200000000000 fuzzy\n');
  expect(qrels).toBe('t 0 d1 1\nt 0 d3 1\n');
  vi.restoreAllMocks();
});

test('the sample says who judged it, and no published gain passes for ours', async () => {
  await openApp('view=evaluate');
  await button('Check the published +79% on CISI');
  expect(screen.getByText(/model-labelled/)).toBeVisible();
  expect(within(panel('Published gains')).getAllByText(/not reproduced/)).toHaveLength(2);
  expect(panel('Published gains')).not.toHaveTextContent('Ours');
});

test.each([
  [{ judgments: [] }, 'needs relevance judgments'],
  [{ topics: [{ id: 't', query: 'a AND' }] }, 'its query cannot be read'],
])('says why %j cannot be evaluated', async (change, reason) => {
  await openSmall('', change);
  await eventually(() => panel('Nothing to evaluate yet').textContent).toContain(reason);
});
