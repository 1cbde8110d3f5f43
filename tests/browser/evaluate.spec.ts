import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { queryBox, rows, serveCatalogue, test } from '../support/browser.ts';
import { hasData } from '../support/data.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const finished = (page) =>
  expect(page.getByRole('table', { name: /against p/ })).not.toContainText('…', { timeout: 90_000 });

for (const [colorScheme, width] of [
  ['light', 1366],
  ['dark', 390],
]) {
  test(`the sample is evaluated at once, accessibly: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto('#view=evaluate&ties=trec');
    await finished(page);
    await expect(page.getByText('model-labelled')).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}

test('a topic opens in Explore by keyboard, and Back returns to the table', async ({ page }) => {
  await page.goto('#view=evaluate&runs=paice/fuzzy');
  await page.getByRole('button', { name: /^Open topic 1 in/ }).press('Enter');
  await expect(queryBox(page)).toHaveText('owl AND forest');
  await expect(page).toHaveURL(/model=paice.*topic=1/);
  await page.goBack();
  await expect(region(page, 'Runs').getByRole('radio')).toHaveCount(2);
});

test.describe('on the classic collections', () => {
  test.skip(!hasData, 'Set SOFTBOOL_DATA to the folder of the public collections.');
  test.beforeEach(({ context }) => serveCatalogue(context));

  test('two clicks set our gain on CISI beside the published one', async ({ page }) => {
    await page.goto('');
    await queryBox(page).waitFor();
    await page.getByRole('button', { name: 'Evaluate' }).click();
    await page.getByRole('button', { name: 'Check the published +79% on CISI' }).click();
    const headline = region(page, 'P-norm against strict Boolean');
    await expect(headline).toContainText('as quoted second-hand');

    // The expected figures are for this analysis.
    await page.getByRole('checkbox', { name: 'Discount common words' }).click();
    await expect(headline).toContainText('+77%');
    await expect(page.getByRole('button', { name: /^P-norm, p = 2, log tf, idf: \+88%/ })).toBeVisible();
    await page.getByRole('combobox', { name: 'Measure' }).selectOption('MAP');
    await page.getByRole('radio', { name: 'trec_eval ties' }).click();
    await expect(page.getByText('The tie rule alone')).toContainText('from +85% to +148%');

    await region(page, 'Runs').getByRole('button', { name: 'Save for slides' }).click();
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'The chosen run' }).click();
    const download = await downloading;
    expect(download.suggestedFilename()).toBe('CISI.pnorm_p-1_tf-bm25.run');
    const lines = readFileSync(await download.path(), 'utf8')
      .trimEnd()
      .split('\n');
    expect(new Set(lines.map((line) => line.split(' ')[0])).size).toBe(35);
  });

  test('Cancel ends the second worker, and leaves the collection open', async ({ page }) => {
    await page.goto('#view=evaluate&collection=cranfield');
    await page.getByRole('button', { name: /^Download/ }).click();
    await region(page, 'Runs').waitFor({ timeout: 90_000 });
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect.poll(() => page.workers().length).toBe(1);
    await page.getByRole('button', { name: 'Resume' }).click();
    await expect(page.getByRole('progressbar', { name: 'Evaluating' })).toBeVisible();
    await page.getByRole('button', { name: 'Explore', exact: true }).click();
    await expect(rows(page).first()).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(1);
  });
});
