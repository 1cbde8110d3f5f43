import { act, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { importFiles } from '../../src/state/collections/import.ts';
import { useCollection } from '../../src/state/collections/open.ts';
import { currentParams } from '../../src/state/navigate.ts';
import { openApp, queryText, ranking, typeQuery } from '../support/app.tsx';

const button = (name) => screen.findByRole('button', { name });
const bring = (files) =>
  act(() =>
    importFiles(Object.entries(files).map(([name, content]) => ({ name, file: new Blob([content]) }))),
  );
const saved = async () => JSON.parse(await useCollection.getState().open.file.text());
const eventually = (read) => expect.poll(read, { timeout: 5000 });

async function choose(user, name) {
  await user.click(await button(/^Collection/));
  await user.click(await screen.findByRole('menuitem', { name }));
}

async function openImported(user, name) {
  await user.click(await button('Open collection'));
  await waitFor(() => expect(location.hash).toContain(`name=${name}`));
}

describe('the import preview', () => {
  test('maps columns, shows notices, and takes a name and a language', async () => {
    const user = await openApp();
    await bring({
      'notes.csv': 'id,title,text,remark\n007,Owl,Hunts at night,wise\n007,Fox,Hunts by day,sly\n',
    });
    expect(screen.getByRole('list', { name: 'Notices' })).toHaveTextContent('007');
    await user.selectOptions(screen.getByRole('combobox', { name: 'Abstract' }), 'remark');
    await screen.findByRole('cell', { name: 'sly' });
    await user.selectOptions(screen.getByRole('combobox', { name: /Language/ }), 'French');
    await user.type(screen.getByRole('textbox', { name: 'Name' }), '2');
    await openImported(user, 'notes2');
    expect(await saved()).toMatchObject({
      language: 'fr',
      documents: [{ id: '007', abstract: 'wise' }, { id: '007 (2)' }],
    });
  });

  test('turns a matrix round in one click', async () => {
    const user = await openApp();
    await bring({ 'turned.tsv': '\tA\tB\nowl\t0.5\t0\nfox\t1\t0.2\n' });
    await user.click(await button('Documents are in columns'));
    await screen.findByRole('columnheader', { name: 'owl' });
    await openImported(user, 'turned');
    expect(queryText()).toBe('owl AND fox');
  });

  test('changes the encoding', async () => {
    const user = await openApp();
    await bring({ 'short.txt': Uint8Array.from([0x72, 0xed, 0x6f]) });
    await user.selectOptions(screen.getByRole('combobox', { name: 'Encoding' }), 'koi8-r');
    await screen.findByRole('cell', { name: 'rМo' });
  });

  test('a file that cannot be read leaves the open collection as it was', async () => {
    await openApp('collection=corners');
    await bring({ 'paper.pdf': '%PDF-1.7\n' });
    expect(screen.getByRole('alert')).toHaveTextContent(/paper.pdf.*PDF/);
    expect(useCollection.getState().open.sample).toBe('corners');
  });

  test('judgments alone are added to the open collection', async () => {
    const user = await openApp();
    await bring({ qrels: '1 0 2 1\n' });
    await user.click(await button(/^Add to “Birds/));
    await eventually(async () => (await saved()).judgments).toContainEqual({
      topic: '1',
      document: '2',
      grade: 1,
    });
  });

  test('markup in a document stays text', async () => {
    const user = await openApp();
    await bring({
      'markup.json': JSON.stringify([
        { id: '<b>', title: '<img src=x> $t(common.back) {{score}}', text: 'owl <i>fox</i>' },
      ]),
    });
    await openImported(user, 'markup');
    typeQuery('owl fox');
    await screen.findByRole('heading', { name: 'Why “<img src=x> $t(common.back) {{score}}” scores 1.000' });
    expect(document.querySelector('main img, main i')).toBeNull();
  });
});

test('a file’s settings bring its query and model, and leave the surroundings alone', async () => {
  const user = await openApp('seed=mine');
  const surroundings = {
    lang: 'ru',
    embed: 'ranking',
    theme: 'dark',
    present: 'true',
    lesson: 'p',
    desk: 'mark',
  };
  const settings = { q: 'owl', model: 'fuzzy', seed: 'theirs', ...surroundings };
  await bring({
    'set.json': JSON.stringify({ softbool: 1, documents: [{ id: 'a', text: 'owl' }], settings }),
  });
  await openImported(user, 'set');
  const { collection, name } = currentParams();
  expect(currentParams()).toEqual({ collection, name, q: 'owl', model: 'fuzzy', seed: 'mine' });
});

describe('the matrix editor', () => {
  const cells = (id) =>
    within(screen.getByRole('row', { name: new RegExp(`^${id}`) })).getAllByRole('gridcell');

  test('adds and renames documents and terms from the keyboard, and undoes it', async () => {
    const user = await openApp('collection=corners&q=k1');
    await user.click(await screen.findByRole('columnheader', { name: '+ term' }));
    await user.keyboard('owl{Enter}0,7{Enter}');
    await user.click(screen.getByRole('rowheader', { name: 'd1' }));
    await user.keyboard('first{Enter}');
    await user.click(screen.getByRole('rowheader', { name: '+ doc' }));
    await user.keyboard('last{Tab}.9{Enter}');
    await eventually(async () => (await saved()).documents.at(-1)).toEqual({
      id: 'last',
      weights: { k1: 0.9 },
    });
    expect((await saved()).documents[0]).toEqual({ id: 'first', weights: { k1: 0, k2: 0, k3: 1, owl: 0.7 } });
    await eventually(ranking).toContain('last 0.900');
    await user.keyboard('{Control>}z{/Control}');
    await eventually(ranking).toContain('last 0.000');
  });

  test.each([
    ['1.5', /“k1” in document “d1” is 1.5/],
    ['much', /“much” for d1 and k1 is not a number/],
  ])('refuses %s, and names the cell', async (typed, message) => {
    const user = await openApp('collection=corners');
    await screen.findByRole('rowheader', { name: 'd1' });
    await user.click(screen.getByRole('textbox', { name: 'd1, k1' }));
    await user.keyboard(`${typed}{Enter}`);
    expect(await screen.findByRole('alert')).toHaveTextContent(message);
    expect(cells('d1')[0]).toHaveTextContent(/^0$/);
  });

  test.each([
    ['refuses', () => ({ writeText: () => Promise.reject(new DOMException('No', 'NotAllowedError')) })],
    ['is missing', () => undefined],
  ])('says that cells were not copied when the clipboard %s', async (_, clipboard) => {
    const user = await openApp('collection=corners');
    const closed = vi.spyOn(navigator, 'clipboard', 'get').mockImplementation(clipboard);
    onTestFinished(() => closed.mockRestore());
    await user.click(await screen.findByRole('textbox', { name: 'd1, k1' }));
    await user.keyboard('{Shift>}{ArrowRight}{/Shift}{Control>}c{/Control}');
    expect(await screen.findByText(/cells were not copied/)).toBeVisible();
  });

  test('a refusal stays in view while the typing goes on', async () => {
    const user = await openApp('collection=corners&q=k1');
    await user.click(await screen.findByRole('textbox', { name: 'd1, k1' }));
    await user.keyboard('5{Enter}0.7{Enter}');
    await eventually(ranking).toContain('d2 0.700');
    expect(screen.getByRole('alert')).toHaveTextContent('Not entered.');
  });

  test.each(['\tcat\tdog\nA\t3\t0\n', ',cat,dog\nA,3,0'])(
    'the table %j pasted in the corner replaces the matrix',
    async (table) => {
      const user = await openApp('collection=corners');
      await screen.findByRole('rowheader', { name: 'd1' });
      await user.click(screen.getAllByRole('gridcell')[0]);
      await user.paste(table);
      await eventually(queryText).toBe('cat AND dog');
      expect((await saved()).documents).toEqual([{ id: 'A', counts: { cat: 3, dog: 0 } }]);
    },
  );

  test('a pasted block of whole numbers is read as counts', async () => {
    const user = await openApp();
    await choose(user, 'New matrix');
    await user.click(await screen.findByRole('textbox', { name: 'd1, k1' }));
    await user.paste('3 0\n1 2\n0 5');
    await waitFor(() => expect(screen.getByRole('radio', { name: 'Counts' })).toBeChecked());
    expect((await saved()).documents[1]).toEqual({ id: 'd2', counts: { k1: 1, k2: 2 } });
  });
});

test('texts are added, edited and removed, and a bad id costs no text', async () => {
  const user = await openApp('q=dodo');
  await choose(user, 'Edit this collection…');
  await user.click(await button('Add'));
  await waitFor(() => expect(screen.getByRole('textbox', { name: 'Id' })).toHaveValue('61'));
  expect(screen.getByRole('textbox', { name: 'Title' })).toHaveFocus();
  await user.type(screen.getByRole('textbox', { name: 'Id' }), '{Backspace}{Backspace}1');
  await user.type(screen.getByRole('textbox', { name: 'Text' }), 'The dodo could not fly.');
  await user.keyboard('{Escape}');
  await screen.findByText(/Two documents have the id “1”/);
  await eventually(() => ranking()[0]).toBe('61 1.000');

  await choose(user, 'Edit this collection…');
  await user.click(await button('Remove this document'));
  await eventually(async () => (await saved()).documents[0].id).toBe('2');
  expect((await saved()).judgments.filter(({ document }) => document === '1')).toEqual([]);
});

test('a saved collection is renamed and deleted, and its link then says that it is missing', async () => {
  const user = await openApp();
  await bring({ 'doomed.txt': 'owl\nfox\n' });
  await openImported(user, 'doomed');
  await choose(user, /^Rename/);
  await user.type(screen.getByRole('textbox', { name: 'Name of doomed' }), '!{Enter}');
  await waitFor(() => expect(location.hash).toContain('name=doomed%21'));
  const link = location.hash;
  await user.click(await button('Delete doomed!'));
  await user.click(await button('Delete for good'));
  await waitFor(() => expect(location.hash).not.toContain('doomed'));
  await user.keyboard('{Escape}');
  location.hash = link;
  await screen.findByRole('heading', { name: 'This browser does not have “doomed!”' });
  expect(screen.queryByRole('list', { name: 'Ranking' })).toBeNull();
});
