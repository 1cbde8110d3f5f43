import { expect } from '@playwright/test';
import { importFiles, queryBox, rows, slider, test, typeQuery } from '../support/browser.ts';
import { dataPath, hasData } from '../support/data.ts';

const contours = (page) => page.getByRole('region', { name: 'Contours' });
const formula = (page) => page.locator('.steps .worked').last();

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('opens on a working example that fits a laptop screen', async ({ page }) => {
  await page.goto('');
  await expect(queryBox(page)).toHaveText('(owl OR hawk) AND forest');
  for (const part of [slider(page, 'p'), rows(page).nth(5), contours(page)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(contours(page).getByRole('figure')).toHaveCount(2);
});

test('on CISI, dragging p from 1 to ∞ moves contours, ranking and formula, and a reload keeps it all', async ({
  page,
}) => {
  test.skip(!hasData, 'SOFTBOOL_DATA is not set');
  await page.goto('');
  await importFiles(page, [dataPath('cisi/CISI.ALL')]);
  await typeQuery(page, 'information AND (science OR definition)');
  await slider(page, 'p').press('Home');
  await expect(formula(page)).toContainText('^{1/1}');
  const picture = () =>
    Promise.all([page.locator('path.contours').last().getAttribute('d'), rows(page).first().innerText()]);
  const before = await picture();

  const box = await slider(page, 'p').boundingBox();
  await page.mouse.move(box.x + 8, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 5, box.y + box.height / 2, { steps: 40 });
  await page.mouse.up();
  await expect(formula(page)).toContainText('\\min(');
  (await picture()).forEach((after, i) => expect(after).not.toBe(before[i]));

  await page.waitForURL(/p=inf/);
  const title = await page.getByRole('heading', { name: /^Why/ }).innerText();
  await page.reload();
  await expect(queryBox(page)).toHaveText('information AND (science OR definition)');
  await expect(page.getByRole('heading', { name: /^Why/ })).toHaveText(title);

  await page.locator('.ranking-scroller').evaluate((list) => list.scrollTo(0, 1e9));
  await expect(rows(page).last()).toHaveAttribute('aria-posinset', '1460');
  expect(await rows(page).count()).toBeLessThan(40);
});

test('completes a word, and underlines an error', async ({ page }) => {
  await page.goto('#q=');
  await queryBox(page).pressSequentially('owl AND woodl');
  await page.getByRole('option', { name: /^woodland/ }).click();
  await expect(queryBox(page)).toHaveText('owl AND woodland');
  await page.keyboard.type(' OR');
  await expect(page.locator('.wrong')).toHaveText('OR');
  await expect(page.getByText('“OR” needs a word or clause after it.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(queryBox(page)).toHaveText('owl AND woodland OR');
});

test('back and forward step through the changes, across collections too', async ({ page }) => {
  await page.goto('#q=owl+AND+forest&p=3');
  await page.getByRole('radio', { name: 'Paice' }).click();
  await page.waitForURL(/model=paice/);
  await page.getByRole('button', { name: /^Collection/ }).click();
  await page.getByRole('menuitem', { name: /Four corners/ }).click();
  await page.waitForURL(/collection=corners/);
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Paice' })).toBeChecked();
  await page.goBack();
  await expect(slider(page, 'p')).toHaveAttribute('aria-valuetext', '3');
  await expect(queryBox(page)).toHaveText('owl AND forest');
  await page.goForward();
  await page.goForward();
  await expect(queryBox(page)).toHaveText('k1 AND k2');
});

test('the play button sweeps p to ∞', async ({ page }) => {
  await page.goto('#collection=corners');
  await page.getByRole('button', { name: 'Sweep p' }).click();
  await page.waitForURL(/p=inf/);
  await expect(page.getByRole('button', { name: 'Sweep p' })).toBeVisible();
});

test('after a click on the plot the keys work, and undo in the query box stops at the example', async ({
  page,
}) => {
  await page.goto('');
  await page
    .locator('.pointer rect')
    .first()
    .click({ position: { x: 100, y: 250 } });
  await expect(page.locator('path.probe')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await expect(page.locator('path.probe')).toHaveCount(0);
  await queryBox(page).press('End');
  await page.keyboard.type(' x');
  for (let times = 0; times < 3; times++) await page.keyboard.press('ControlOrMeta+z');
  await expect(queryBox(page)).toHaveText('(owl OR hawk) AND forest');
});

test('plot, ranking and tree answer one another', async ({ page }) => {
  await page.goto('');
  await rows(page).nth(2).hover();
  await expect(contours(page).locator('.of-hovered').first()).toContainText('Old growth');
  const spot = await centreOf(contours(page).locator('circle.hovered').last());
  await page.mouse.move(...spot);
  await expect(rows(page).nth(2)).toHaveClass(/hovered/);
  await page.mouse.click(...spot);
  await expect(page.getByRole('heading', { name: /^Why “Old growth”/ })).toBeVisible();
  await page.getByRole('list', { name: 'Query tree' }).getByRole('button', { name: /^OR/ }).click();
  await expect(contours(page).locator('.axis-labels').first()).toHaveText('owlhawk');
});

test('a point and its cells in the matrix are linked both ways', async ({ page }) => {
  await page.goto('#collection=corners&q=k1+AND+NOT+k2&p=1&doc=d6');
  const point = page.getByRole('application').last();
  const square = await page.locator('rect.square').last().boundingBox();
  await page.mouse.move(...(await centreOf(point)));
  await page.mouse.down();
  await page.mouse.move(square.x + square.width * 0.8, square.y + square.height * 0.4, { steps: 10 });
  await page.mouse.up();
  const cells = page.getByRole('row', { name: /^d6/ }).getByRole('gridcell');
  await expect(cells).toHaveText(['0.8', '0.4', '0.9', '']);
  await expect(page.getByRole('button', { name: /^Collection/ })).toContainText('Four corners (copy)');

  await cells.first().click();
  await page.keyboard.type('0,2\n');
  await expect(page.getByRole('heading', { name: /^Why/ })).toHaveText('Why “d6” scores 0.400');
  await expect(point).toHaveAccessibleName(/x 0.2, y 0.6/);
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(cells).toHaveText(['0.5', '0.5', '0.9', '']);
});

test('a crashed worker gives a message and restarts', async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.lastWorker = this;
      }
    };
  });
  await page.goto('#collection=corners&q=k1+AND+k2&doc=d5');
  await rows(page).first().waitFor();
  await page.evaluate(() => {
    window.lastWorker.terminate();
    window.lastWorker.dispatchEvent(new ErrorEvent('error'));
  });
  await slider(page, 'p').press('Home');
  await expect(page.getByText(/has been restarted/)).toBeVisible();
  await expect(page.getByRole('heading', { name: /^Why/ })).toHaveText('Why “d5” scores 0.600');
});

test('nothing spills sideways on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const link of ['#collection=networks-ru', '#collection=corners&model=waller-kraft']) {
    await page.goto('about:blank');
    await page.goto(link);
    await formula(page).waitFor({ state: 'attached' });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
});

test('the ticks of a zoomed plot stand where their values lie', async ({ page }) => {
  await page.goto('#q=owl+OR+forest&model=cosine');
  const plot = contours(page).getByRole('figure');
  await expect(contours(page)).toContainText('zoomed');
  const square = await plot.locator('.square').evaluate((rect) => {
    const { x, y, width } = rect.getBBox();
    return { x, y, width };
  });
  for (const [axis, coordinate] of [
    ['across', 'x'],
    ['up', 'y'],
  ]) {
    const ticks = await plot
      .locator(`.${axis} text`)
      .evaluateAll(
        (texts, name) => texts.map((text) => [+text.textContent, +text.getAttribute(name)]),
        coordinate,
      );
    const [last] = ticks.at(-1);
    expect(last).toBeLessThan(1);
    for (const [value, at] of ticks) {
      const share = axis === 'across' ? value / last : 1 - value / last;
      expect(at).toBeCloseTo(square[coordinate] + share * square.width, 1);
    }
  }
});
