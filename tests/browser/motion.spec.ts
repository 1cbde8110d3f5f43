import { expect } from '@playwright/test';
import { queryBox, rows, slider, test, typeQuery } from '../support/browser.ts';

test('on a sample, the frame that moves the slider also moves the ranking', async ({ page }) => {
  await page.goto('');
  await rows(page).first().waitFor();
  await page.evaluate(() =>
    addEventListener(
      'input',
      () => {
        const scores = () => document.querySelector('.ranking ol').textContent;
        const before = scores();
        window.movedInFrame = new Promise((resolve) =>
          requestAnimationFrame(() => resolve(scores() !== before)),
        );
      },
      { capture: true },
    ),
  );
  async function movesInFrame() {
    await slider(page, 'p').press('ArrowRight');
    return page.evaluate(() => window.movedInFrame);
  }
  // The worker answers at first, and may be in time by luck, but hardly five times running.
  await expect(async () => {
    for (let step = 0; step < 5; step++) expect(await movesInFrame()).toBe(true);
  }).toPass();
});

test('documents glide from their old places under a slider, and not into another query', async ({ page }) => {
  await page.goto('#q=(owl+OR+hawk)+AND+forest&tf=log&idf=false&p=1');
  await rows(page).nth(9).waitFor();
  const tops = () =>
    rows(page).evaluateAll((list) =>
      Object.fromEntries(list.map((row) => [row.querySelector('.hit-title').textContent, row.offsetTop])),
    );
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.glides = [];
    Element.prototype.animate = function (frames, options) {
      const offset = parseFloat(frames.translate[0].split(' ')[1]);
      window.glides.push([this.querySelector('.hit-title').textContent, this.offsetTop + offset]);
      return animate.call(this, frames, options);
    };
  });
  const glides = () => page.evaluate(() => window.glides.splice(0));

  const before = await tops();
  await page.getByRole('textbox', { name: 'Value of p', exact: true }).fill('5');
  await expect.poll(tops).not.toEqual(before);
  const moved = Object.entries(await tops()).filter(
    ([title, top]) => title in before && before[title] !== top,
  );
  expect(moved.length).toBeGreaterThan(2);
  expect(await glides()).toEqual(moved.map(([title]) => [title, before[title]]));

  await typeQuery(page, 'forest');
  await expect(page.locator('.tree .node')).toHaveCount(1);
  expect(await glides()).toEqual([]);
});

test('an unknown word is underlined once the typing rests, and no longer once it is known', async ({
  page,
}) => {
  await page.goto('');
  await typeQuery(page, 'owl OR fore');
  await expect(queryBox(page).locator('.unknown')).toHaveText('fore');
  await page.keyboard.type('st');
  await expect(queryBox(page).locator('.unknown')).toHaveCount(0);
});

test('what is off screen catches up with the query', async ({ page }) => {
  await page.goto('');
  const table = page.locator('.weight-table');
  await expect(table).toContainText('hawk');
  await expect(table).not.toBeInViewport();
  await typeQuery(page, '(heron OR owl) AND river');
  await expect(table).toContainText('river');
  await expect(table).not.toContainText('hawk');
});

test('a formula that is off screen catches up with the slider', async ({ page }) => {
  await page.goto('#collection=networks-ru');
  const last = page.locator('.worked').last();
  await expect(last.locator('annotation').nth(1)).toContainText('^{1/2}');
  await expect(last).not.toBeInViewport();
  await page.getByRole('textbox', { name: 'Value of p', exact: true }).fill('7');
  await expect(last.locator('annotation').nth(1)).toContainText('^{1/7}');
});

test('the curves end on the last of a burst of keys', async ({ page }) => {
  const names = page.locator('.of-rank .curve text');
  await page.setViewportSize({ width: 1920, height: 1440 });
  await page.goto('#view=compare&q=heron+AND+river&tf=log&idf=false');
  await names.first().waitFor();
  const wanted = await names.allTextContents();

  await typeQuery(page, 'owl AND forest');
  await expect(names).not.toHaveText(wanted);
  await queryBox(page).press('ControlOrMeta+a');
  await page.keyboard.type('heron AND river', { delay: 60 });
  await expect(names).toHaveText(wanted);
});

test('the ranking has its top ten in a low window, and rows to spare before the wheel turns', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 600 });
  await page.goto('');
  await expect(rows(page)).toHaveCount(10);
  await page.setViewportSize({ width: 1366, height: 768 });
  await rows(page).first().hover();
  await expect(rows(page).nth(12)).toBeAttached();
  await expect(rows(page).nth(12)).not.toBeInViewport();
});
