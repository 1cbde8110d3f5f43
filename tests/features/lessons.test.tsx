import { act, cleanup, screen, waitFor, within } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { useCollection } from '../../src/state/collections/open.ts';
import { putOwnLesson, putProgress, useLessonProgress, useOwnLessons } from '../../src/state/lessons/kept.ts';
import { chooseCollection } from '../../src/state/navigate.ts';
import { useSetup } from '../../src/state/setup.ts';
import { openApp, queryText, typeQuery } from '../support/app.tsx';
import { exampleText } from '../support/lessons.ts';

const card = async () => within(await screen.findByRole('complementary', { name: 'Lesson' }));

const lessonWith = (step) =>
  JSON.stringify({ softboolLesson: 1, title: 'Mine', steps: [{ title: 'One', text: 'Text', ...step }] });

async function upload(user, text) {
  await screen.findByRole('button', { name: 'Open a lesson file…' });
  await user.upload(document.querySelector('input[type=file]'), new File([text], 'mine.json'));
}

afterEach(() => {
  cleanup();
  for (const id of useLessonProgress.getState().entries.keys()) putProgress(id, undefined);
  for (const id of useOwnLessons.getState().entries.keys()) putOwnLesson(id, undefined);
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('a step gives nothing away before the prediction, and explains once the learner has tried it', async () => {
  const user = await openApp('lesson=nesting&lesson.step=2');
  const lesson = await card();
  await lesson.findByText(/both score 0.577/);
  expect(lesson.queryByRole('button', { name: 'Show me' })).toBeNull();
  await user.click(lesson.getByRole('button', { name: 'They still tie' }));
  expect(lesson.queryByText(/B rises to/)).toBeNull();

  await typeQuery('k1 OR (k2 OR k3)');
  expect(lesson.queryByText(/B rises to/)).toBeNull();
  await typeQuery('( K1 | k2 ) or k3');
  await lesson.findByText(/B rises to 0.707, and C falls to 0.5/);
  expect(lesson.getByText('Not what you predicted.')).toBeInTheDocument();
  expect(lesson.getByRole('button', { name: /B, whose term is outside\s*Right/ })).toBeInTheDocument();
});

test('a guess may have a decimal comma, and must be a number', async () => {
  const user = await openApp('lesson=distances');
  const lesson = await card();
  const field = await lesson.findByRole('textbox', { name: 'Your prediction' });
  await user.type(field, 'most{Enter}');
  expect(lesson.getByRole('alert')).toHaveTextContent('Type a number.');
  await user.clear(field);
  await user.type(field, '0,7{Enter}');
  await user.click(lesson.getByRole('button', { name: 'Show me' }));
  await lesson.findByText('Close enough: it is 0.707.');
});

test('a step keeps its numbers when another collection is opened, and can be started again', async () => {
  const user = await openApp('lesson=boolean&lesson.step=2');
  const lesson = await card();
  await lesson.findByText(/These 19 texts/);
  await act(() => chooseCollection({ collection: 'corners' }));
  await waitFor(() => expect(queryText()).toBe('k1 AND k2'));
  expect(lesson.getByText(/These 19 texts/)).toBeInTheDocument();
  const notice = await lesson.findByText(/about another collection/);
  await user.click(within(notice.parentElement).getByRole('button', { name: 'Start this step again' }));
  await waitFor(() => expect(queryText()).toBe('owl AND forest'));
});

test('a step with no question can be started again too', async () => {
  const user = await openApp('lesson=boolean&lesson.step=6');
  const lesson = await card();
  await user.click(await lesson.findByRole('button', { name: 'P-norm' }));
  await lesson.findByText(/“Old growth” leads it/);
  await user.click(lesson.getByRole('button', { name: 'Start this step again' }));
  await lesson.findByRole('button', { name: 'Skip' });
  await lesson.findByRole('button', { name: 'Boolean', pressed: true });
  expect(lesson.queryByText(/leads it/)).toBeNull();
});

test('a step takes no numbers from a collection that is not its own', async () => {
  await openApp('lesson=boolean&lesson.step=2&collection=corners&q=k1');
  expect(await (await card()).findByText(/about another collection/)).toBeInTheDocument();
});

test('the list remembers where a lesson was left', async () => {
  const user = await openApp('lesson=weights&lesson.step=3');
  const lesson = await card();
  await lesson.findByText(/Log tf/);
  await user.click(lesson.getByRole('button', { name: 'Leave the lesson' }));
  await user.click(screen.getByRole('button', { name: 'Learn' }));
  await user.click(await screen.findByRole('button', { name: 'Continue' }));
  await (await card()).findByRole('heading', { name: /Step 3 of 5/ });
  expect(useSetup.getState()).toMatchObject({ view: 'explore', doc: '47' });
});

test('a bad file is named with its step and field, and is not kept', async () => {
  const user = await openApp('view=learn');
  await upload(user, lessonWith({ text: '{{score}}' }));
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'mine.json, step 1, field “text”. The step’s “values” have no “score”.',
  );
  expect(useOwnLessons.getState().entries.size).toBe(0);
});

test('a file with the same title takes the place of the last, and can be removed', async () => {
  const user = await openApp('view=learn');
  await upload(user, exampleText());
  await screen.findByText('Soft AND and OR, on three cafés.');
  await upload(user, exampleText().replace('three cafés', 'a few cafés'));
  await screen.findByText('Soft AND and OR, on a few cafés.');
  await user.click(screen.getByRole('button', { name: 'Remove the lesson' }));
  expect(screen.queryByRole('heading', { name: 'Tea or coffee?' })).toBeNull();
});

test('a lecturer’s text stays text', async () => {
  const text = '<img src="x"> [a](b) $t(learn.title) **bold**';
  putOwnLesson('my-mine', lessonWith({ text }));
  await openApp('lesson=my-mine');
  // The card starts afresh when its link is completed.
  const paragraph = await screen.findByText(/<img src="x"> \[a\]\(b\) \$t\(learn.title\)/);
  expect([...paragraph.children].map(({ outerHTML }) => outerHTML)).toEqual(['<strong>bold</strong>']);
});

test.each(['url=https://example.org/texts.csv', 'collection=cisi'])(
  'a step with %s waits for the reader’s consent',
  async (setup) => {
    const fetch = vi.fn();
    vi.stubGlobal('fetch', fetch);
    putOwnLesson('my-mine', lessonWith({ setup, values: { n: { get: 'size' } }, text: '{{n}}' }));
    await openApp('lesson=my-mine');
    await screen.findByText('This step begins once its collection is open.');
    expect(useCollection.getState().obstacle.reason).toMatch(/^needs/);
    expect(fetch).not.toHaveBeenCalled();
  },
);

test('a lesson on another site is fetched only when the reader asks', async () => {
  const fetch = vi.fn(async () => new Response(exampleText()));
  vi.stubGlobal('fetch', fetch);
  const user = await openApp('lesson.url=https://example.org/tea.json');
  const lesson = await card();
  const download = await lesson.findByRole('button', { name: 'Download the lesson' });
  expect(fetch).not.toHaveBeenCalled();
  await user.click(download);
  await lesson.findByText(/“Corner” is the best café/);
  expect(fetch).toHaveBeenCalledOnce();
});

test('a link to a lesson that this browser lacks asks for its file', async () => {
  const user = await openApp('lesson=my-tea-or-coffee');
  await (await card()).findByText(/does not have the lesson/);
  await upload(user, exampleText());
  expect(await screen.findByText(/“Corner” is the best café/)).toBeInTheDocument();
});
