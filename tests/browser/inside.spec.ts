import { expect } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import { importFiles, queryBox, test, typeQuery } from '../support/browser.ts';
import { dataPath, hasData } from '../support/data.ts';

const tab = (page, name) => page.getByRole('tab', { name });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const part = (page) => page.getByRole('tabpanel');
const toEnd = (page, table) =>
  page
    .locator('.inside-scroller', { has: page.getByRole('table', { name: table }) })
    .evaluate((element) => element.scrollTo(element.scrollWidth, element.scrollHeight));

async function eachPart(page, look) {
  await tab(page, 'Concepts').waitFor();
  for (const each of await page.getByRole('tab').all()) {
    await each.click();
    await part(page).locator('.panel').first().waitFor();
    await look(await each.textContent());
  }
}

async function importText(page, info, lines) {
  await writeFile(info.outputPath('own.jsonl'), lines.map((line) => JSON.stringify(line)).join('\n'));
  await importFiles(page, [info.outputPath('own.jsonl')]);
}

test('a search is built from concepts, merged to its end, and survives a reload', async ({ page }) => {
  await page.goto('#view=index&section=concepts&collection=corners&q=');
  await page.getByRole('combobox', { name: 'Add to Concept 1' }).fill('k1');
  await page.keyboard.press('Enter');
  await button(page, 'Remove k1').waitFor();
  // The focus stays in the row, so the next word is a synonym.
  await page.keyboard.type('k2\n');
  await expect(queryBox(page)).toHaveText('k1 OR k2');
  await page.getByRole('combobox', { name: 'Add to Exclusions' }).fill('k3');
  await page.keyboard.press('Enter');
  await expect(queryBox(page)).toHaveText('(k1 OR k2) AND NOT k3');

  await tab(page, 'Merging').click();
  await page.getByRole('radio', { name: 'Quick' }).check();
  await button(page, 'Play').click();
  // k1 OR k2 takes 5 comparisons, less k3 takes 6, and each merge has a last step.
  await expect(page).toHaveURL(/step=13/);
  await expect(button(page, 'Play')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('list', { name: 'result 2' }).getByRole('listitem')).toHaveText(['2', '4']);
  await expect(page.locator('.merge-counter')).toHaveText('11 comparisons');
});

test('a click in the Venn diagram lands in the region under its count', async ({ page }) => {
  await page.goto('#view=index&section=sets');
  const counts = page.locator('.venn-count');
  await expect(counts).toHaveCount(8);
  for (let region = 0; region < 8; region++) {
    await counts.nth(region).click({ force: true });
    await expect(page.locator('.truth-table button').nth(region)).toHaveAttribute('aria-pressed', 'true');
  }
});

test('Back undoes the use of a normal form', async ({ page }) => {
  await page.goto('#view=index&section=forms&q=(owl+OR+hawk^0.5)+AND+forest');
  await button(page, 'Use the DNF').click();
  await expect(page).toHaveURL(/q=\(owl\+AND\+forest\)\+OR/);
  await page.goBack();
  await expect(queryBox(page)).toHaveText('(owl OR hawk^0.5) AND forest');
});

test('the last term, posting and cell of a long collection can be reached', async ({ page }, info) => {
  await page.goto('#view=index');
  const size = 5000;
  await importText(
    page,
    info,
    Array.from({ length: size }, (_, i) => ({ id: `n${i + 1}`, text: `every w${1e4 + i}` })),
  );
  await button(page, 'Index').click();
  await typeQuery(page, 'every');
  await tab(page, 'Dictionary').click();
  await expect(part(page)).toContainText('5,001 terms');
  await expect(part(page)).toContainText('In 5,000 documents');
  await toEnd(page, 'Dictionary');
  await expect(button(page, 'w14999')).toBeInViewport();
  await toEnd(page, 'Postings');
  await expect(button(page, '5000 n5000')).toBeInViewport();
  await tab(page, 'Matrix').click();
  await page.getByRole('rowheader', { name: 'every' }).waitFor();
  await toEnd(page, 'Term-document matrix');
  const last = page.getByRole('row', { name: 'w14999' }).getByRole('cell').last();
  await expect(last).toHaveText('1');
  await expect(last).toBeInViewport({ ratio: 1 });
});

test('every part shows a collection of one long document', async ({ page }, info) => {
  await page.goto('#view=index');
  await importText(page, info, [{ id: 'only', text: `${'owl forest '.repeat(150)}<b>end</b>` }]);
  await button(page, 'Index').click();
  await button(page, 'Next page').click();
  await expect(part(page)).toContainText('302: “end” becomes end');
  await eachPart(page, () => expect(part(page)).not.toContainText(/could not be shown|NaN/));
});

test('on CISI the parts agree on the strict result', async ({ page }) => {
  test.skip(!hasData, 'SOFTBOOL_DATA is not set');
  await page.goto('');
  await importFiles(page, [dataPath('cisi/CISI.ALL')]);
  await typeQuery(page, 'information AND (science OR definition) NOT library');
  await page.getByRole('radio', { name: 'Boolean' }).check();
  await expect(page).toHaveURL(/model=boolean/);
  const [total] = (await page.locator('.ranking-summary .number').textContent()).split(' ');
  await button(page, 'Index').click();
  for (const [name, text] of [
    ['Merging', `Strict result${total} documents`],
    ['Sets', `Shaded: ${total} of 1,460`],
    ['Normal forms', `returns ${total} documents. No score changes.`],
    ['Concepts', `${total} left`],
  ]) {
    await tab(page, name).click();
    await expect(part(page)).toContainText(text);
  }
});

test('no part spills sideways on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#view=index');
  await eachPart(page, async (name) =>
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(390),
  );
});
