import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { importFiles, rows, test } from '../support/browser.ts';

const SINGLE_FILE = pathToFileURL('dist/site/softbool.html').href;
const OFFER = { name: /as one file/ };

/** Links that between them load every kind of part, each with something that it shows. */
const TOUR = {
  'q=owl+AND+forest': '.katex',
  'view=compare': '.curve-charts svg',
  'view=index&section=sets': '.venn',
  'view=evaluate': '.line-chart svg',
  'view=learn&tab=exercises&seed=1': 'text=P-norm score with brackets',
  'view=learn&lesson=boolean': 'text=What the machine sees',
  'collection=moby-dick&lang=ca': 'text=Ahab >> visible=true',
  'collection=networks-ru&lang=ru': 'text=Поделиться',
};

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function tour(page, address) {
  for (const [link, sign] of Object.entries(TOUR)) {
    await page.goto(`${address}#${link}`);
    await expect(page.locator(sign).first()).toBeVisible();
  }
  const failed = await page.evaluate(async () => ({
    fonts: [...(await document.fonts.ready)].filter(({ status }) => status === 'error').length,
    images: [...document.images].filter(({ naturalWidth }) => naturalWidth === 0).length,
  }));
  expect(failed).toEqual({ fonts: 0, images: 0 });
}

async function download(page, control, path = test.info().outputPath('download')) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  await file.saveAs(path);
  return readFileSync(path);
}

// The fixture fails a test on any request to another site, and on a violation, which the console reports.
test('every view of the site keeps to the policy and to its own host', ({ page }) => tour(page, ''));

test.describe('the policy is enforced', () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  for (const [name, address] of Object.entries({ 'on the site': '', 'in the single file': SINGLE_FILE })) {
    test(name, async ({ page }) => {
      await page.goto(address);
      await rows(page).first().waitFor();
      await page.evaluate(() => {
        window.refused = [];
        document.addEventListener('securitypolicyviolation', ({ blockedURI }) =>
          window.refused.push(blockedURI),
        );
        const add = (tag, properties) =>
          document.body.append(Object.assign(document.createElement(tag), properties));
        add('script', { textContent: 'window.ran = true' });
        add('script', { src: 'https://other.example/script.js' });
        add('img', { src: 'https://other.example/image.png' });
        setTimeout('window.ran = true');
      });
      await expect
        .poll(() => page.evaluate(() => window.refused.toSorted()))
        .toEqual(['eval', 'https://other.example/image.png', 'https://other.example/script.js', 'inline']);
      expect(await page.evaluate(() => window.ran)).toBeUndefined();
    });
  }
});

test('the file that the site offers runs from another folder with no network', async ({ page, context }) => {
  await page.goto('');
  await button(page, 'Share').click();
  const copy = test.info().outputPath('my stick', 'softbool.html');
  await download(page, page.getByRole('link', OFFER), copy);

  // The site may still be fetching parts of its own.
  await page.goto('about:blank');
  await context.setOffline(true);
  const address = pathToFileURL(copy).href;
  const requests = new Set();
  page.on(
    'request',
    (request) => /^(blob|data):/.test(request.url()) || requests.add(request.url().split('#')[0]),
  );
  await tour(page, address);

  await page.goto(`${address}#lang=en`);
  await expect(rows(page).first()).toContainText('A forest hawk');
  const saved = async (panel, format) => {
    await page.getByRole('region', { name: panel }).getByRole('button', { name: 'Save for slides' }).click();
    const content = await download(page, page.getByRole('button', { name: format }).first());
    await page.mouse.move(0, 0);
    await page.keyboard.press('Escape');
    return String(content);
  };
  expect(await saved('Contours', 'PNG')).toMatch(/^.PNG/);
  expect(await saved('Ranking', 'CSV')).toContain('A forest hawk');

  await importFiles(page, [resolve('tests/fixtures/formats/matrix.xlsx')]);
  await page.reload();
  await expect(page.getByRole('button', { name: /^Collection/ })).toContainText('matrix');

  await button(page, 'Share').click();
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/^softbool\.html#.*data=/);
  await expect(page.getByRole('link', OFFER)).toHaveCount(0);
  expect((await new AxeBuilder({ page }).include('[role=dialog]').analyze()).violations).toEqual([]);
  await page.getByRole('textbox', { name: /^Address of Softbool/ }).fill('https://school.example/ir/#q=old');
  await expect(link).toHaveValue(/^https:\/\/school\.example\/ir\/#[^#]*data=/);
  expect([...requests]).toEqual([address]);
});
