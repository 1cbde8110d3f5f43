import { expect } from '@playwright/test';
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { drop, importFiles, queryBox, rows, serveCatalogue, test, typeQuery } from '../support/browser.ts';
import { CORPUS_SIZE, corpusPath, hasCorpus } from '../support/corpus.ts';
import { dataPath, hasData } from '../support/data.ts';

const MATRIX = 'doc;owl;fox\na;0,8;0,2\nb;0,4;0,4\n';
const collection = (page) => page.getByRole('button', { name: /^Collection/ });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const cell = (page, id, column) =>
  page
    .getByRole('row', { name: new RegExp(`^${id} `) })
    .getByRole('gridcell')
    .nth(column);

function fileOf(name, content) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

async function choose(page, name) {
  await collection(page).click();
  await page.getByRole('menuitem', { name }).click();
}

async function openMatrix(page) {
  await page.goto('');
  await importFiles(page, [fileOf('slide.csv', MATRIX)]);
}

async function enter(page, id, column, text) {
  await cell(page, id, column).click();
  await page.keyboard.type(`${text}\n`);
  await expect(cell(page, id, column)).toHaveText(text);
}

async function sharedLink(page) {
  await button(page, 'Share').click();
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

test('a matrix pasted on the page opens, and a block pasted in the sheet grows it', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('ControlOrMeta+v');
  };
  await page.goto('');
  await rows(page).first().waitFor();
  await paste(MATRIX.replaceAll(';', '\t'));
  await button(page, 'Open collection').click();
  await expect(queryBox(page)).toHaveText('owl AND fox');

  await cell(page, 'b', 1).click();
  await paste('1\t0,5\r\n0,25\t0\r\n');
  await expect(page.getByRole('columnheader')).toContainText(['owl', 'fox', 'k3']);
  await expect(cell(page, 'd3', 1)).toHaveText('0.25');

  await cell(page, 'a', 0).click();
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('ControlOrMeta+c');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('0.8\t0.2\n0.4\t1');
});

test('rows typed faster than they are saved all arrive', async ({ page }) => {
  await openMatrix(page);
  await page.getByRole('rowheader', { name: '+ doc' }).click();
  await page.keyboard.type('alpha\nbeta\ngamma\ndelta\n');
  await expect(page.getByRole('grid').getByRole('rowheader')).toHaveText([
    'a',
    'b',
    'alpha',
    'beta',
    'gamma',
    'delta',
    '+ doc',
  ]);
});

test('text that is typed is saved without leaving its field', async ({ page }) => {
  await page.goto('');
  await choose(page, 'New collection of texts');
  await page.getByRole('textbox', { name: 'Text', exact: true }).fill('The dodo');
  await expect(page.getByRole('list', { name: 'Documents' })).toContainText('The dodo');
  await expect(page.getByText('Saving…')).toHaveCount(0);
  await page.reload();
  await typeQuery(page, 'dodo');
  await expect(rows(page).first()).toContainText('The dodo');
});

test('a dropped folder is one collection', async ({ page }) => {
  mkdirSync(test.info().outputPath('essays'));
  for (const name of ['owl', 'fox']) fileOf(`essays/${name}.txt`, `All about the ${name}.`);
  await page.goto('');
  await importFiles(page, [test.info().outputPath('essays')]);
  await expect(collection(page)).toContainText('essays');
  await expect(rows(page)).toHaveCount(2);
});

test('a small collection travels in the link, and is not saved by opening it', async ({ page, browser }) => {
  await openMatrix(page);
  await typeQuery(page, 'owl OR fox');
  const link = await sharedLink(page);
  const other = await browser.newPage();
  await other.goto(link);
  await expect(rows(other).first()).toContainText(Math.sqrt((0.8 ** 2 + 0.2 ** 2) / 2).toFixed(3));
  await collection(other).click();
  await expect(other.getByRole('menuitem', { name: /^Save this/ })).toBeVisible();
  await expect(other.getByRole('menuitem', { name: /^slide/ })).toHaveCount(0);
  await other.close();
});

test('a large collection goes as a file, which the link then asks for', async ({ page, browser }) => {
  test.skip(!hasData, 'SOFTBOOL_DATA is not set');
  await page.goto('');
  await importFiles(page, [dataPath('adi/ADI.ALL')]);
  await typeQuery(page, 'library OR computer');
  const link = await sharedLink(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the Softbool file').click(),
  ]);

  const other = await browser.newPage();
  await other.goto(link);
  await expect(other.getByRole('heading', { name: 'This browser does not have “ADI”' })).toBeVisible();
  await expect(rows(other)).toHaveCount(0);
  await button(other, 'Open a file…').click();
  await other
    .locator('input[type=file]')
    .first()
    .setInputFiles(await download.path());
  await button(other, 'Open collection').click();
  await expect(queryBox(other)).toHaveText('library OR computer');
  await expect(other.getByRole('region', { name: 'Ranking' })).toContainText('of 82 retrieved');
  await other.close();
});

test('a link asks before it fetches from another site, and a typed address is fetched', async ({
  page,
  context,
}) => {
  let requests = 0;
  await context.route('https://files.example/m.csv', (route) => {
    requests++;
    return route.fulfill({ body: MATRIX, headers: { 'access-control-allow-origin': '*' } });
  });
  await page.goto('#q=fox&url=https://files.example/m.csv');
  await expect(page.getByRole('heading', { name: /on another site/ })).toBeVisible();
  expect(requests).toBe(0);
  await button(page, 'Download and open').click();
  await expect(rows(page).first()).toContainText('0.400');

  await choose(page, 'Open files…');
  await page.getByRole('textbox', { name: /address/ }).fill('https://files.example/m.csv');
  await button(page, 'Fetch').click();
  await expect(page.getByRole('table', { name: /read as weights/ })).toContainText('0.8');
});

test('two tabs never overwrite each other', async ({ page, context }) => {
  await openMatrix(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(cell(second, 'a', 0)).toHaveText('0.8');
  await enter(page, 'a', 0, '0.1');
  await enter(second, 'b', 0, '0.9');
  await expect(second.getByText(/changed or deleted in another tab/)).toBeVisible();
  await second.waitForURL(/another\+tab/);
  for (const [tab, a, b] of [
    [page, '0.1', '0.4'],
    [second, '0.8', '0.9'],
  ]) {
    await tab.reload();
    await expect(cell(tab, 'a', 0)).toHaveText(a);
    await expect(cell(tab, 'b', 0)).toHaveText(b);
  }
});

for (const [state, sabotage] of Object.entries({
  full: () =>
    (IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    }),
  unavailable: () =>
    (IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    }),
})) {
  test(`a store that is ${state} gives a message and offers the file`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await openMatrix(page);
    await enter(page, 'a', 0, '0.1');
    await expect(page.getByRole('alert')).toContainText('“slide” could not be saved');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download it').click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).documents[0].weights).toEqual({
      owl: 0.1,
      fox: 0.2,
    });
  });
}

test.describe('the catalogue', () => {
  test.skip(!hasData, 'SOFTBOOL_DATA is not set');

  test('opens each classic in one click, and keeps it', async ({ page, context }) => {
    await serveCatalogue(context);
    await page.goto('');
    for (const [name, size] of Object.entries({
      ADI: '82',
      CACM: '3,204',
      Cranfield: '1,400',
      CISI: '1,460',
    })) {
      await choose(page, new RegExp(`^${name}`));
      await expect(page.getByRole('region', { name: 'Ranking' })).toContainText(`of ${size} retrieved`);
    }
    await page.waitForURL(/collection=cisi/);
    await context.route('https://raw.githubusercontent.com/**', (route) => route.abort());
    await page.reload();
    await expect(queryBox(page)).toContainText('titles AND (automatically OR');
  });

  test('refuses a file that fails its checksum, and says which files to drop', async ({ page, context }) => {
    await context.route('https://raw.githubusercontent.com/**', (route) =>
      route.fulfill({ body: '.I 1\n.W\nowl', headers: { 'access-control-allow-origin': '*' } }),
    );
    await page.goto('');
    await rows(page).first().waitFor();
    await choose(page, /^ADI/);
    await expect(page.getByText(/checksum.*ADI.ALL, ADI.BLN, ADI.QRY, ADI.REL/)).toBeVisible();
    await expect(collection(page)).toContainText('Birds');
  });
});

test('Moby-Dick loads only when it is chosen', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('moby') && fetched.push(request.url()));
  await page.goto('');
  await rows(page).first().waitFor();
  expect(fetched).toEqual([]);
  await choose(page, /^Moby-Dick/);
  await page.waitForURL(/moby-dick/);
  await typeQuery(page, '"call me ishmael"');
  await expect(rows(page).first()).toContainText('Ch. 1 ¶1');
});

test('a file past the limit is refused, and names it', async ({ page }) => {
  const path = fileOf('huge.txt', '');
  truncateSync(path, 257 * 2 ** 20);
  await page.goto('');
  await rows(page).first().waitFor();
  await drop(page, [path]);
  await expect(page.getByRole('alert')).toContainText('256 MB');
});

test('a large import can be cancelled midway, and survives a reload', async ({ page }) => {
  test.skip(!hasCorpus, 'SOFTBOOL_DATA is not set, or dict-gcide is not installed');
  test.slow();
  await openMatrix(page);
  await drop(page, [corpusPath()]);
  await button(page, 'Open collection').click({ timeout: 90_000 });
  await expect(page.getByRole('progressbar', { name: 'Indexing' })).toBeVisible();
  await button(page, 'Cancel').click();
  await enter(page, 'a', 0, '0.1');
  await collection(page).click();
  await expect(page.getByRole('menuitem', { name: /^gcide/ })).toHaveCount(0);
  await page.keyboard.press('Escape');

  await importFiles(page, [corpusPath()]);
  await page.waitForURL(/name=gcide/, { timeout: 90_000 });
  await page.reload();
  await expect(page.getByRole('region', { name: 'Ranking' })).toContainText(`of ${CORPUS_SIZE} retrieved`, {
    timeout: 90_000,
  });
});
