import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { drop, rows, test } from '../support/browser.ts';

// The questions of this title and seed are spelt out in tests/engine/exercises/version-1.test.ts.
const WEEK_3 = '#view=learn&tab=exercises&assignment=Week+3';
const STORED = 'tests/fixtures/version-1/answers.json';
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;

async function download(page, name, path) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  await file.saveAs(path);
  return readFileSync(path, 'utf8');
}

test('answers outlast the playground and a reload', async ({ page }) => {
  await page.goto(`${WEEK_3}&seed=Núm.+17`);
  const card = page.getByRole('region', { name: '4. P-norm score with brackets' });
  await card.getByRole('textbox').fill('0,7');
  await page.keyboard.press('Enter');
  await button(card, 'Worked solution').click();
  await button(card, 'Open in the playground').click();
  await expect(rows(page)).toContainText(['0.705']);
  await expect(page).toHaveURL(/data=/);

  await page.goBack();
  await expect(card.getByText('Right.')).toBeInViewport();
  await page.reload();
  await expect(card.getByRole('textbox')).toHaveValue('0,7');
  for (const name of [/^1\./, /^4\./, /^7\./])
    await button(page.getByRole('region', { name }), 'Worked solution').click();
  await page.locator('.curve-crossing').waitFor();
  expect(await violations(page)).toEqual([]);
});

test('a student hands in, and the lecturer drops the files for marks', async ({ page }, info) => {
  const { exercises } = JSON.parse(readFileSync(STORED, 'utf8'));
  await page.goto(`${WEEK_3}&exercises=${exercises}&handIn=true`);
  await page.getByRole('textbox').fill('=1+1');
  await button(page, 'Get my sheet').click();
  await page.getByRole('textbox', { name: 'Recall' }).fill('0');
  const [own, cut] = [info.outputPath('own.json'), info.outputPath('cut.json')];
  const saved = await download(page, 'Save the answer file', own);
  expect(JSON.parse(saved)).toMatchObject({ student: '=1+1', answers: { 'precision-1.recall': '0' } });
  writeFileSync(cut, saved.slice(0, 100));

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#view=learn&tab=exercises&desk=mark');
  await button(page, 'Choose files').waitFor();
  await drop(page, [cut, own, `${process.cwd()}/${STORED}`]);
  await expect(page.getByRole('row', { name: /^Núm\. 17 11\.0/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Files left out' })).toContainText(
    '“cut.json” was cut short',
  );
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await violations(page)).toEqual([]);
  const csv = await download(page, 'Save the marks as CSV', info.outputPath('marks.csv'));
  expect(csv.split('\r\n').map((line) => line.split(',', 3).join())).toEqual([
    '\ufeffstudent,mark,out_of',
    `"'=1+1",0,11`,
    'Núm. 17,11,11',
  ]);

  // Elsewhere a drop is a collection again.
  await page.getByRole('radio', { name: 'Solve' }).click();
  await drop(page, [`${process.cwd()}/tests/fixtures/formats/version-1.json`]);
  await expect(button(page, 'Open collection')).toBeVisible();
});

for (const part of ['Learn', 'Marking']) {
  test(`files dropped while ${part} is on its way are marked`, async ({ page }) => {
    const held = new Promise((resolve) => void page.route(new RegExp(`assets/${part}-.*js`), resolve));
    await page.goto('#view=learn&tab=exercises&desk=mark');
    const route = await held;
    await drop(page, [`${process.cwd()}/${STORED}`]);
    await route.continue();
    await expect(page.getByRole('row', { name: /^Núm\. 17 11\.0/ })).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
}

test('files dropped while the collection is on its way are marked', async ({ page }) => {
  const held = new Promise((resolve) => void page.route(/assets\/birds-.*/, resolve));
  await page.goto('#view=learn&tab=exercises&desk=mark');
  const route = await held;
  await page.getByRole('banner').waitFor();
  await drop(page, [`${process.cwd()}/${STORED}`]);
  await route.continue();
  await expect(page.getByRole('row', { name: /^Núm\. 17 11\.0/ })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the page goes on answering while 300 files are marked', async ({ page }, info) => {
  const stored = JSON.parse(readFileSync(STORED, 'utf8'));
  const files = Array.from({ length: 300 }, (_, i) => info.outputPath(`${i}.json`));
  files.forEach((path, i) => writeFileSync(path, JSON.stringify({ ...stored, student: `Student ${i}` })));
  await page.goto('#view=learn&tab=exercises&desk=mark');
  await button(page, 'Choose files').waitFor();
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  });
  const start = Date.now();
  await drop(page, files);
  await expect(page.locator('.marks-table tbody tr')).toHaveCount(300, { timeout: 60_000 });
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  const longest = await page.evaluate(() => Math.max(0, ...window.tasks.map(({ duration }) => duration)));
  // A share, so that it holds on a slow machine too.
  expect(longest).toBeLessThan((Date.now() - start) / 3);
});

test('the usual sheet prints on one page for each student', async ({ page }) => {
  await page.goto(`${WEEK_3}&desk=print&lang=ca`);
  await page.getByRole('textbox').fill('1\n2\n3');
  expect(await violations(page)).toEqual([]);
  for (const format of ['A4', 'Letter'])
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(3);
});
