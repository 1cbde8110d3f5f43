import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import birds from '../../src/content/samples/birds.json';
import { buildIndex, search } from '../../src/engine/index.ts';
import { useCollection } from '../../src/state/collections/open.ts';
import { openApp, queryText, ranking, rankingRows } from '../support/app.tsx';

const panel = () => screen.getByRole('region', { name: 'Ranking' });
const shows = (text) => waitFor(() => expect(panel()).toHaveTextContent(text));

async function mark(user, place, name) {
  await waitFor(() => expect(rankingRows().length).toBeGreaterThan(place));
  await user.click(within(rankingRows()[place]).getByRole('button', { name }));
}

test('precision and recall follow the marks and the threshold', async () => {
  // At p = 1 the scores are 1, 0.6, 0.5, 0.5, 0.5 and 0.
  const user = await openApp('collection=corners&q=k1+AND+k2&p=1');
  for (const place of [0, 2, 5]) await mark(user, place, 'Relevant');
  await shows('Precision 2 / 5 = 0.40Recall 2 / 3 = 0.67');
  expect(document.querySelector('.rings').getAttribute('d').match(/M/g)).toHaveLength(3);
  fireEvent.change(screen.getByRole('textbox', { name: 'Value of Threshold' }), {
    target: { value: '0.55' },
  });
  await shows('Precision 1 / 2 = 0.50Recall 1 / 3 = 0.33');
  await mark(user, 5, 'Relevant');
  await shows('Recall 1 / 2 = 0.50');
  await waitFor(() => expect(location.hash).toContain('relevant=d4,d2&'));
});

test('a query and its marks become a topic of a copy', async () => {
  const user = await openApp('collection=corners&q=k1+OR+k3&relevant=d1,gone&notRelevant=d2');
  await user.click(await screen.findByRole('button', { name: 'Save as a topic…' }));
  await user.type(screen.getByRole('textbox', { name: /plain language/ }), 'Anything on k3');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await shows('Topic 1: Anything on k3');
  await shows('Recall 1 / 1');
  expect(JSON.parse(await useCollection.getState().open.file.text())).toMatchObject({
    topics: [{ id: '1', text: 'Anything on k3', query: 'k1 OR k3' }],
    judgments: [
      { topic: '1', document: 'd1', grade: 1 },
      { topic: '1', document: 'd2', grade: 0 },
    ],
  });
});

test('a topic from the examples shows its judgments, which a mark can overrule', async () => {
  const user = await openApp();
  const judged = birds.judgments.filter(({ topic }) => topic === '1').length;
  await user.click(screen.getByRole('button', { name: 'Examples' }));
  await user.click(screen.getByRole('menuitem', { name: /^1\. / }));
  await shows(new RegExp(`Recall \\d+ / ${judged} `));
  await user.click(screen.getAllByRole('button', { name: 'Relevant', pressed: true })[0]);
  await shows(new RegExp(`Recall \\d+ / ${judged - 1} `));
});

test('blind feedback proposes the query that the library runs, to edit and accept', async () => {
  const user = await openApp('q=owl+AND+night');
  const { proposal, hits } = search(await buildIndex(birds.documents), 'owl AND night', {
    feedback: { terms: 10 },
  });
  await user.click(await screen.findByRole('button', { name: 'Feedback…' }));
  const field = await screen.findByRole('textbox', { name: /proposed query/ });
  expect(field).toHaveValue(proposal.query);
  await user.type(field, ' AND');
  expect(screen.getByRole('button', { name: 'Use this query' })).toBeDisabled();
  await user.keyboard('{Backspace>4/}');
  await user.click(screen.getByRole('button', { name: 'Use this query' }));
  expect(queryText()).toBe(proposal.query);
  await waitFor(() => expect(ranking()[0]).toContain(hits[0].score.toFixed(3)));
});

test('feedback from a marked document adds its words', async () => {
  // Document 2 is about the kingfisher, which takes fish from a river.
  const user = await openApp('q=river&relevant=2');
  await user.click(await screen.findByRole('button', { name: 'Feedback…' }));
  const field = await screen.findByRole('textbox', { name: /proposed query/ });
  expect(field.value).toMatch(/\bkingfisher\b/);
  await user.selectOptions(screen.getByRole('combobox', { name: /Terms to propose/ }), '20');
  await waitFor(() => expect(field.value).toMatch(/\bfish\b/));
});

test('a suggested word joins the selected OR group', async () => {
  const user = await openApp('q=(owl+OR+hawk)+AND+forest&node=0');
  const [word] = within(await screen.findByText('Add with OR:')).getAllByRole('button');
  const text = word.textContent;
  await user.click(word);
  expect(queryText()).toBe(`(owl OR hawk OR ${text}) AND forest`);
});
