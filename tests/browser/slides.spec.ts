import AxeBuilder from '@axe-core/playwright';
import { expect, test as plainTest } from '@playwright/test';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { queryBox, rows, slider, test } from '../support/browser.ts';
import { unlikeness } from '../support/pictures.ts';

/** An outside program as a function that returns its output. Without the program the test is skipped. */
function outside(program) {
  test.skip(spawnSync(program, ['--version']).error !== undefined, `needs ${program}`);
  return (...words) => execFileSync(program, words, { cwd: test.info().outputDir });
}

const panel = (page, name) => page.getByRole('region', { name });

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function save(page, from, format) {
  await from.getByRole('button', { name: 'Save for slides' }).click();
  const path = await download(page, page.getByRole('button', { name: format }).first());
  await page.mouse.move(0, 0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  return path;
}

async function share(page, way) {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByRole('radio', { name: way }).check();
}

const expectAccessible = async (page) =>
  expect(
    (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => [id, nodes[0].html]),
  ).toEqual([]);

for (const [link, title, figure, words, colorScheme, most = 0.03] of [
  ['', 'Contours', '.figures', ['P-norm, p = 2', 'forest', 'other documents'], 'light'],
  ['present=true', 'Contours', '.figures', ['distance 0.825'], 'dark'],
  ['model=boolean', 'Contours', '.figures', ['absent'], 'light'],
  ['view=compare', 'Side by side', '.columns', ['Fuzzy'], 'light'],
  ['view=compare', 'Rank and score against p', '.curve-charts', ['Old growth'], 'dark'],
  // Much of its ink is small type, which the screen fits to its pixels.
  ['view=evaluate', 'Precision and recall', '.line-chart', ['Recall', 'Strict Boolean'], 'light', 0.06],
  ['view=index&section=sets', 'The query as sets', '.venn', ['in no set', 'Shaded'], 'light'],
]) {
  test(`“${title}” at #${link} is saved as it looks`, async ({ page, context }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 1366, height: 960 });
    await page.goto(`#${link}`);
    const from = panel(page, title);
    await from.locator('svg text').first().waitFor();
    await expect(page.locator('.evaluate-progress')).toHaveCount(0);
    await from.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 180));
    const [png, path] = [await save(page, from, 'PNG'), await save(page, from, 'SVG')];
    const svg = readFileSync(path, 'utf8');
    expect(svg.replace(/base64,[^)]*/g, '')).not.toMatch(
      /foreignObject|var\(|light-dark|okl|color-mix|class=|NaN/,
    );
    for (const word of [title, ...words]) expect(svg).toContain(word);

    const [screen, box] = [await page.screenshot(), await from.locator(figure).boundingBox()];
    const alone = await context.newPage();
    await alone.setViewportSize({ width: Number(/width="(\d+)"/.exec(svg)[1]), height: 1000 });
    await alone.goto(pathToFileURL(path).href);
    await alone.evaluate(() => document.fonts.ready);
    const opened = await alone.screenshot();
    const against = (rendering) => unlikeness(page, screen, rendering, svg, box);
    expect(await against(opened)).toBeLessThan(most);
    expect(await against(readFileSync(png))).toBeLessThan(most);
  });
}

test('a saved plot looks the same in rsvg-convert, and unlike another plot', async ({ page }) => {
  const rsvg = outside('rsvg-convert');
  await page.goto('#p=1');
  await page.locator('.level').first().waitFor();
  const path = await save(page, panel(page, 'Contours'), 'SVG');
  const [drawn, svg] = [rsvg(path), readFileSync(path, 'utf8')];
  const box = await page.locator('.figures').boundingBox();
  const same = await unlikeness(page, await page.screenshot(), drawn, svg, box);
  expect(same).toBeLessThan(0.01);
  const distance = await page.locator('.tag').first().textContent();
  await slider(page, 'p').press('End');
  await expect(page.locator('.tag').first()).not.toHaveText(distance);
  expect(await unlikeness(page, await page.screenshot(), drawn, svg, box)).toBeGreaterThan(2 * same);
});

test('the formulas of every model compile with amsmath alone', async ({ page }) => {
  const pdflatex = outside('pdflatex');
  const q = encodeURIComponent('(owl^0.5 OR "a_b #$%{}" OR сова) AND NOT (falcó OR "x_y $ #")');
  const models = 'boolean fuzzy waller-kraft paice pnorm pnorm&p=inf infinite-one coordination sum cosine';
  const formulas = [];
  let shown = '';
  for (const model of models.split(' ')) {
    await page.goto(`#q=${q}&model=${model}`);
    await expect
      .poll(async () => (await page.locator('annotation').allTextContents()).join())
      .not.toBe(shown);
    shown = (await page.locator('annotation').allTextContents()).join();
    formulas.push(readFileSync(await save(page, panel(page, /^Why/), 'LaTeX'), 'utf8'));
  }
  expect(new Set(formulas).size).toBe(10);
  const source = test.info().outputPath('all.tex');
  writeFileSync(
    source,
    String.raw`\documentclass{article}\usepackage{amsmath}\begin{document}${formulas.join('\n')}\end{document}`,
  );
  expect(String(pdflatex('-halt-on-error', source))).toContain('Output written on all.pdf');
});

test('presenter mode enlarges the type and keeps the lecture on one screen', async ({ page }) => {
  await page.goto('');
  const typeSize = () =>
    rows(page)
      .first()
      .evaluate((row) => parseFloat(getComputedStyle(row).fontSize));
  const usual = await typeSize();
  await page.getByRole('button', { name: 'Presenter mode' }).click();
  await expect(page).toHaveURL(/present=true/);
  expect(await typeSize()).toBeGreaterThan(1.4 * usual);
  for (const [width, height, colorScheme] of [
    [1366, 768, 'light'],
    [1920, 1080, 'dark'],
  ]) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    for (const part of [queryBox(page), slider(page, 'p'), page.locator('.figures'), rows(page).nth(4)])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
  }
});

test('a scanner reads the link off the screen and from the saved code', async ({ page }) => {
  const zbarimg = outside('zbarimg');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#collection=networks-ru&p=3');
  await share(page, 'Link');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.getByRole('radio', { name: 'QR code' }).check();
  const screen = test.info().outputPath('screen.png');
  await page.screenshot({ path: screen });
  for (const file of [screen, await download(page, page.getByRole('button', { name: 'PNG' }))])
    expect(String(zbarimg('-q', '--raw', '--nodbus', file)).trim()).toBe(link);
  await expectAccessible(page);
});

plainTest(
  'an embed works on another site without storage, and leaves its history alone',
  async ({ page }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto('');
    await share(page, 'Embed');
    await expectAccessible(page);
    const snippet = await page.getByRole('textbox', { name: /^HTML/ }).inputValue();
    const host = createServer((_, response) =>
      response.setHeader('content-type', 'text/html').end(`<!doctype html><title>Slide</title>${snippet}`),
    );
    await new Promise((resolve) => host.listen(0, '127.0.0.1', resolve));
    try {
      await page.addInitScript(() => {
        for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
          Object.defineProperty(window, name, {
            get() {
              throw new DOMException('Refused', 'SecurityError');
            },
          });
        }
      });
      await page.goto(`http://localhost:${host.address().port}/`);
      const frame = page.frameLocator('iframe');
      const leader = rows(frame).first();
      await expect(leader).toContainText('0.814');
      await expect(frame.getByRole('region')).toHaveCount(2);
      await expect(frame.getByRole('navigation')).toHaveCount(0);

      const steps = await page.evaluate(() => history.length);
      await slider(frame, 'p').press('End');
      await rows(frame).nth(2).click();
      await expect.poll(() => page.frames()[1].url()).toMatch(/p=inf.*doc=/);
      await expect(frame.getByRole('link', { name: 'Open in Softbool' })).toHaveAttribute(
        'href',
        /^(?!.*embed).*p=inf/,
      );
      expect(await page.evaluate(() => history.length)).toBe(steps);
      await frame.getByRole('button', { name: 'Start again' }).click();
      await expect(leader).toContainText('0.814');

      const overflow = () =>
        page.frames()[1].evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight);
        });
      await expect.poll(overflow).toBe(0);
      await page.locator('iframe').evaluate((iframe) => Object.assign(iframe, { width: 600, height: 400 }));
      await expect.poll(overflow).toBe(0);
      expect(errors).toEqual([]);
    } finally {
      host.close();
      host.closeAllConnections();
    }
  },
);
