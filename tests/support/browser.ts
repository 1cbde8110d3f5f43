import { test as base, expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { dataPath } from './data.ts';

/** Fails on any error in the console, and on any request to another site that a test does not answer itself. */
export const test = base.extend({
  /** Errors that a test brings about on purpose. */
  expectedErrors: [/^$/, { option: true }],
  async context({ context, baseURL, expectedErrors }, run) {
    const problems = [];
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    context.on('weberror', (error) => problems.push(String(error.error())));
    await context.route(
      (url) => url.protocol.startsWith('http') && url.origin !== new URL(baseURL).origin,
      (route) => problems.push(`A request to ${route.request().url()}`) && route.abort(),
    );
    await run(context);
    expect(problems.filter((problem) => !expectedErrors.test(problem))).toEqual([]);
  },
});

export const queryBox = (page) => page.getByRole('textbox', { name: 'Query', exact: true });
export const slider = (page, name) => page.getByRole('slider', { name, exact: true });
export const rows = (page) => page.getByRole('list', { name: 'Ranking', exact: true }).getByRole('listitem');

export async function typeQuery(page, query) {
  await queryBox(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type(query);
  await page.keyboard.press('Escape');
}

/** Drops files on the page as the system would. */
export async function drop(page, files) {
  const cdp = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await cdp.send('Input.dispatchDragEvent', { type, x: 400, y: 70, data });
}

/** Drops files, takes the preview as it is, and waits for the collection. */
export async function importFiles(page, files) {
  await page.getByRole('button', { name: /^Collection/ }).waitFor();
  await drop(page, files);
  await page.getByRole('button', { name: 'Open collection' }).click({ timeout: 90_000 });
  await page.waitForURL(/collection=my-/, { timeout: 90_000 });
}

/** Answers the catalogue's downloads from the local copies. */
export async function serveCatalogue(context) {
  const catalogue = JSON.parse(readFileSync('src/content/catalogue.json', 'utf8'));
  for (const { id, files } of catalogue) {
    for (const { url, name } of files) {
      await context.route(url, (route) =>
        route.fulfill({ path: dataPath(`${id}/${name}`), headers: { 'access-control-allow-origin': '*' } }),
      );
    }
  }
}
