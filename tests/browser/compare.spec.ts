import { expect } from '@playwright/test';
import { slider, test } from '../support/browser.ts';

const CORNERS = '#view=compare&collection=corners&q=k1+AND+k2';
const ALL_NINE = 'boolean,fuzzy,waller-kraft,paice,pnorm,infinite-one,coordination,sum,cosine';
const field = (page, name) => page.getByRole('textbox', { name: `Value of ${name}`, exact: true });
const table = (page) => page.getByRole('region', { name: 'Properties of the operators' });

test('the chart sets the slider, and a crossing sets it to the swap', async ({ page }) => {
  await page.goto(CORNERS);
  const area = page.locator('.of-rank .curve-area');
  const { height } = await area.boundingBox();
  await area.click({ position: { x: 1, y: height - 4 } });
  await expect(field(page, 'p of column 3')).toHaveValue('1');

  await page.locator('.of-rank .curve-crossing').click();
  await expect(field(page, 'p of column 3')).toHaveValue('1.4748');
  await expect(page.getByRole('combobox', { name: 'Document A' })).toHaveValue('d5');
  await slider(page, 'p').press('End');
  await expect(page.getByRole('heading', { name: 'Why is B above A?' })).toBeVisible();

  await expect(page).toHaveURL(/pnorm\/p:inf/);
  await page.reload();
  await expect(page.getByRole('button', { name: 'at p ≈ 1.475', exact: true })).toBeVisible();
  await expect(field(page, 'p of column 3')).toHaveValue('∞');
});

test('a counter-example opens in Explore, and Back returns', async ({ page }) => {
  await page.goto('#view=compare&q=owl+OR+hawk&compare=paice,sum');
  await table(page)
    .getByRole('button', { name: /^Fails for Fuzzy.*0\.39/ })
    .click();
  await expect(page.locator('.hit-score')).toHaveText(['0.400', '0.390']);
  await expect(page).toHaveURL(/data=/);
  await page.goBack();
  await expect(page.getByRole('group', { name: 'Column 2: Sum of weights' })).toContainText(
    'of 60 retrieved',
  );
  await expect(page.locator('.toast')).toHaveCount(0);
});

test('at 1366 × 768 the plots and each top ten are in view', async ({ page }) => {
  await page.goto('#view=compare');
  await expect(page.locator('.column .plot svg')).toHaveCount(4);
  await expect(page.locator('.column-list').last().getByRole('button').nth(9)).toBeInViewport({ ratio: 1 });
});

test('all nine models stay within a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`#view=compare&compare=${ALL_NINE}`);
  await expect(page.locator('.column .plot svg')).toHaveCount(9);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('a panel below the fold catches up once the slider pauses', async ({ page }) => {
  await page.goto('#view=compare');
  const pair = page.locator('.pair-panel');
  await expect(pair).toContainText('p = 5');
  await expect(pair).not.toBeInViewport();
  await slider(page, 'p of column 3').press('End');
  await expect(pair).toContainText('p = ∞');
});
