import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { rows, slider, test } from '../support/browser.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' }).first();
const region = (page, name) => page.getByRole('region', { name, exact: true });
const focused = (page) => page.locator(':focus');
/** Longer than the rest that an announcement waits for. */
const rest = (page) => page.waitForTimeout(1200);

async function open(page, link, ready) {
  await page.goto('about:blank');
  await page.goto(`#${link}`);
  await page.locator(ready).first().waitFor({ state: 'attached' });
}

async function centreOf(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Visits every view, each section of Index, a lesson and the dialogs. */
async function tour(page, look) {
  for (const [link, ready] of [
    ['view=compare&threshold=0.7', '.crossing-list'],
    ['view=evaluate', '.evaluate:not(:has(.working)) .evaluate-feedback .line-chart'],
    ['view=learn', '.learn h3'],
    ['view=learn&tab=exercises', '.exercise'],
    ['lesson=boolean&lesson.step=2', '.lesson-part'],
    ['collection=corners', '.katex'],
    ['threshold=0.7', '.katex'],
  ]) {
    await open(page, link, ready);
    await look(link);
  }
  for (const name of ['Share', /^Weights/, 'Syntax', 'Feedback…']) {
    await button(page, name).click();
    await page.getByRole('dialog').waitFor();
    await look(String(name), '[role=dialog]');
    await page.keyboard.press('Escape');
    await expect(button(page, name)).toBeFocused();
  }
  for (const name of [/^Open files/, /^Edit/]) {
    await button(page, /^Collection/).click();
    await page.getByRole('menuitem', { name }).click();
    await page.locator('.modal').waitFor();
    await look(String(name), '.modal');
    await button(page, 'Close').click();
  }
  // A short dictionary, as axe takes a row that has half scrolled under the table's head for a small target.
  await open(page, 'view=index&step=9&lookup=ow', '[role=tab]');
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    await page.locator('.inside-part .panel').first().waitFor();
    await look(await tab.textContent());
  }
}

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await tour(page, async (name, within = 'html') => {
      // The one rule of WCAG 2.2 that axe leaves off.
      const axe = new AxeBuilder({ page }).options({ rules: { 'target-size': { enabled: true } } });
      const { violations } = await axe.include(within).analyze();
      expect.soft(violations.map(({ id, nodes }) => `${name}, ${id}: ${nodes[0].html}`)).toEqual([]);
    });
  });
}

test('nothing spills sideways at 320 px, even with wide text spacing', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      'body :not(.katex *) { letter-spacing: 0.12em; word-spacing: 0.16em; line-height: 1.5 }',
    );
    document.adoptedStyleSheets = [sheet];
  });
  await tour(page, async (name) =>
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320),
  );
});

test('a plot says what its axes are, what shape it has and where the documents lie', async ({ page }) => {
  await open(page, 'collection=corners', '.katex');
  await expect(page).toHaveTitle(/^Explore · Softbool/);
  const or = page.getByRole('figure', { name: /^OR/ });
  // The square root of a half.
  await expect(or).toContainText(/smooth arcs.*round the corner \(0, 0\).*\(1, 0\) scores 0\.707/);
  // The root of the mean of 1² and 0².
  await expect(or.getByRole('row', { name: /^d2 / })).toHaveAccessibleName(/ 1 0 0\.707$/);
  await slider(page, 'p').press('End');
  await expect(or).toContainText('right angles');
  await slider(page, 'p').press('Home');
  await expect(or).toContainText('parallel straight lines');
});

test('a change of ranking is announced once, after the drag', async ({ page }) => {
  await open(page, 'p=5', '.katex');
  const news = region(page, 'Ranking').locator('[aria-live]');
  await rest(page);
  await expect(news).toBeEmpty();

  const from = await centreOf(slider(page, 'p'));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(0, from.y, { steps: 5 });
  await rest(page);
  await expect(news).toBeEmpty();
  await page.mouse.up();
  const leader = await rows(page).first().locator('.hit-title .clip').textContent();
  await expect(news).toContainText(`of 60 retrieved. “${leader}” leads.`);
  await expect(news).toContainText(/moved from rank|came in at/);

  const said = await news.textContent();
  await rows(page).nth(2).click();
  await rest(page);
  await expect(news).toHaveText(said);
});

test('the focus skips the header, passes long lists, and outlives its control', async ({ page }) => {
  await open(page, 'q=owl', '.hit');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Skip to the content')).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await button(page, /^\+ /).press('Enter');
  await expect(region(page, 'Contours')).toBeFocused();

  await rows(page).first().getByRole('button').first().focus();
  await page.locator('.ranking-scroller').evaluate((list) => list.scrollTo(0, 1500));
  await expect(page.getByRole('list', { name: 'Ranking' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Feedback…')).toBeFocused();

  await open(page, 'view=compare', '.column');
  await button(page, 'Remove column 4').press('Enter');
  await expect(region(page, 'Side by side')).toBeFocused();

  await open(page, 'view=index&section=dictionary', '.long-table tbody button');
  const terms = page.locator('.long-table tbody').first();
  await terms.getByRole('button').first().press('Tab');
  await expect(terms.locator(':focus')).toHaveCount(0);
});

test('the sticky controls never hide the focus', async ({ page }) => {
  await open(page, 'view=compare', '.crossing-list');
  const target = page.locator('.column-list button').first();
  await page.locator('.column-list button').nth(1).focus();
  await target.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 5));
  await page.keyboard.press('Shift+Tab');
  const bar = await page.locator('.controls').boundingBox();
  await expect.poll(async () => (await focused(page).boundingBox()).y).toBeGreaterThan(bar.y + bar.height);
});

test('rows glide, unless motion is to be reduced', async ({ page }) => {
  await open(page, '', '.katex');
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      window.glides++;
      return animate.apply(this, args);
    };
  });
  async function glidesAfter(key, reducedMotion) {
    await page.emulateMedia({ reducedMotion });
    await page.evaluate(() => (window.glides = 0));
    const before = await rows(page).first().textContent();
    await slider(page, 'p').press(key);
    await expect(rows(page).first()).not.toHaveText(before);
    return page.evaluate(() => window.glides);
  }
  expect(await glidesAfter('Home', 'no-preference')).toBeGreaterThan(0);
  expect(await glidesAfter('End', 'reduce')).toBe(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  async function swipe(page, { x, y }, across, down) {
    const cdp = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x, y }]);
    for (let i = 1; i <= 8; i++)
      await touch('touchMove', [{ x: x + (across * i) / 8, y: y + (down * i) / 8 }]);
    await touch('touchEnd', []);
  }

  test('a finger drags a slider and a point, and scrolls the page over a plot', async ({ page }) => {
    await open(page, 'collection=corners&doc=d6', '.pointer circle');
    await swipe(page, await centreOf(slider(page, 'p')), 60, 0);
    await expect(slider(page, 'p')).not.toHaveAttribute('aria-valuetext', '2');

    const point = page.getByRole('application').first();
    await expect(point).toHaveAccessibleName(/^d6: x 0.5, y 0.5,/);
    const from = await centreOf(point);
    const scrolled = () => page.evaluate(() => scrollY);
    const before = await scrolled();
    const { width } = await page.locator('.plot .square').first().boundingBox();
    await swipe(page, from, -0.2 * width, 0.3 * width);
    await expect(point).toHaveAccessibleName(/^d6: x 0.3, y 0.2,/);
    expect(await scrolled()).toBe(before);

    const moved = await centreOf(point);
    const start = await scrolled();
    await swipe(page, { x: moved.x + 0.4 * width, y: moved.y }, 0, -120);
    await expect.poll(scrolled).toBeGreaterThan(start);
  });
});
