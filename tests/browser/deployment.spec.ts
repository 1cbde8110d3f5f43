import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { drop, importFiles, queryBox, rows, test } from '../support/browser.ts';

const OLD = 'dist/site';
const MATRIX = 'doc,owl,fox\nfirst,0.8,0.2\nsecond,0.4,0.4\n';
let next, server, site, answer, visits;

const button = (page, name) => page.getByRole('button', { name, exact: true });
const firstWeight = (page) => page.getByRole('row', { name: /^d1 / }).getByRole('gridcell').first();
const deploy = (folder, options = {}) => void (answer = sirv(folder, { dev: true, ...options }));
const expectRenewed = (page) => expect(page.locator('script[src^="./next/"]')).toBeAttached();

function matrixFile() {
  const path = test.info().outputPath('slide.csv');
  writeFileSync(path, MATRIX);
  return path;
}

async function open(page, link) {
  await page.goto(site + link);
  await page.locator('.panel').first().waitFor();
  await page.waitForLoadState('networkidle');
}

test.use({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: ({}, use) => use(site),
  expectedErrors: /Failed to (load|fetch)|MIME type|Unable to preload/,
});

test.beforeAll(async () => {
  // A second build, which shares no file's address with the first.
  next = mkdtempSync(join(tmpdir(), 'softbool-'));
  execFileSync('npx', ['vite', 'build', '--outDir', next, '--assetsDir', 'next'], { stdio: 'pipe' });
  server = createServer((request, response) => {
    if (request.headers['sec-fetch-mode'] === 'navigate') visits++;
    answer(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site = `http://127.0.0.1:${server.address().port}/`;
});

test.beforeEach(() => {
  visits = 0;
  deploy(OLD);
});

test.afterAll(() => {
  server.close();
  rmSync(next, { recursive: true });
});

for (const [gone, host] of [
  ['a 404', {}],
  ['the page itself', { single: true, ignores: false }],
]) {
  test.describe(`where an old file is answered with ${gone}`, () => {
    test('a view opens in the new version, with the edit just made', async ({ page }) => {
      await open(page, '#collection=corners&q=k1+OR+k2&p=3');
      deploy(next, host);
      await firstWeight(page).click();
      await page.keyboard.type('0.37\n');
      await page.waitForURL(/collection=my-/);
      await button(page, 'Compare').click();
      await expectRenewed(page);
      await expect(page.getByRole('region', { name: 'Side by side' })).toBeVisible();
      await expect(page).toHaveURL(/p=3/);
      await button(page, 'Explore').click();
      await expect(firstWeight(page)).toHaveText('0.37');
      expect(visits).toBe(2);
    });

    test('an import whose worker is gone carries on', async ({ page }) => {
      await open(page, '');
      // The dialog is loaded beforehand, so that only the worker is missed.
      await drop(page, [matrixFile()]);
      await button(page, 'Open collection').waitFor();
      await page.keyboard.press('Escape');
      deploy(next, host);
      await drop(page, [matrixFile()]);
      await expectRenewed(page);
      await button(page, 'Open collection').click();
      await expect(rows(page)).toContainText(['first', 'second']);
    });

    test('a running worker misses a part of itself', async ({ page }) => {
      await open(page, '#q=owl+OR+fish');
      const saveRanking = async () => {
        await page
          .getByRole('region', { name: 'Ranking' })
          .getByRole('button', { name: 'Save for slides' })
          .click();
        return page.getByRole('button', { name: 'CSV' });
      };
      const csv = await saveRanking();
      await csv.waitFor();
      deploy(next, host);
      await csv.click();
      await expectRenewed(page);
      await expect(queryBox(page)).toHaveText('owl OR fish');
      await Promise.all([page.waitForEvent('download'), (await saveRanking()).click()]);
    });
  });
}

test('a language arrives with the new version, and typed answers stay', async ({ page }) => {
  await open(page, '#view=learn&tab=exercises&assignment=Week+3&seed=17');
  const field = page.getByRole('region', { name: /^4\./ }).getByRole('textbox');
  await field.fill('0,7');
  deploy(next);
  await page.getByRole('button', { name: /^Interface language/ }).click();
  await page.getByText('Русский').click();
  await expectRenewed(page);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  await expect(field).toHaveValue('0,7');
});

test('a cell that is being typed is not reloaded away', async ({ page }) => {
  await open(page, '#collection=corners&q=k1');
  deploy(next);
  await firstWeight(page).click();
  await page.keyboard.type('0.37');
  // This misses a file of the old version, and leaves the focus in the cell.
  await page.evaluate(() => (location.hash += '&lang=ru'));
  await expect(button(page, 'Reload')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'd1, k1' })).toHaveValue('0.37');
  expect(visits).toBe(1);
});

test('a link to a lesson and to another collection is followed in the new version', async ({ page }) => {
  await open(page, '');
  deploy(next);
  await page.goto(`${site}#collection=corners&q=k1&lesson=boolean`);
  await expectRenewed(page);
  await expect(page.getByRole('complementary')).toContainText('Boolean search and its limits');
  await expect(page).toHaveURL(/collection=corners/);
});

test('a cache that keeps serving the old page causes one reload, not a loop', async ({ page }) => {
  await open(page, '');
  const [stale, fresh] = [sirv(OLD, { dev: true }), sirv(next, { dev: true })];
  answer = (request, response) => {
    const isFresh = request.headers['sec-fetch-dest'] === 'empty' || request.url.includes('Compare');
    (isFresh ? fresh : stale)(request, response);
  };
  await button(page, 'Compare').click();
  await expect(button(page, 'Reload')).toBeVisible();
  expect(visits).toBe(2);
});

test('offline the page stays, and back online a failed view can be tried again', async ({
  page,
  context,
}) => {
  await open(page, '');
  await context.setOffline(true);
  await button(page, 'Compare').click();
  await button(page, 'Try again').click();
  await expect(page.getByText('The site cannot be reached')).toBeVisible();
  expect(visits).toBe(1);
  await context.setOffline(false);
  await button(page, 'Try again').click();
  await expect(page.getByRole('region', { name: 'Side by side' })).toBeVisible();
});

test('work that the browser would not store is offered for download, not reloaded away', async ({ page }) => {
  await page.addInitScript(() => delete window.indexedDB);
  await open(page, '');
  await importFiles(page, [matrixFile()]);
  deploy(next);
  await button(page, 'Compare').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download “slide”').click()]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).documents).toHaveLength(2);
  expect(visits).toBe(1);
  expect((await new AxeBuilder({ page }).include('.renewal').analyze()).violations).toEqual([]);
});
