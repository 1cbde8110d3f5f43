import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { drop, serveCatalogue, slider, test } from '../support/browser.ts';
import { hasData } from '../support/data.ts';

const COURSE = ['boolean', 'criteria', 'weights', 'distances', 'p', 'nesting', 'rivals', 'evaluation'];
const read = (path) => JSON.parse(readFileSync(`src/content/${path}.json`, 'utf8'));
const card = (page) => page.locator('.lesson-card');
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The top of what is outlined, or of the plot or concept that matters in it, is on screen with nothing over it. */
const expectSpotlight = (page, target, isCovered = false) =>
  page.waitForFunction(
    ([name, covered]) => {
      const element = document.querySelector(`[data-spotlight=${name}]`);
      if (!element || covered) return element?.closest('[inert]');
      const heart = [...element.querySelectorAll('figure.matching, .concept:not(.blank)')].slice(-1);
      return [element, ...heart].some((part) => {
        const { left, top, width, height } = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 20)));
      });
    },
    [target, isCovered],
  );

async function takeStep(page, step, title) {
  await expect(card(page).getByRole('heading', { level: 2 })).toContainText(title);
  await expectSpotlight(page, step.point, step.covered);
  if (step.choices) await page.locator('.lesson-choice').first().dispatchEvent('click');
  if (step.guess) {
    await card(page).getByRole('textbox').fill('1');
    await page.keyboard.press('Enter');
  }
  const asked = await card(page).textContent();
  if (step.try) {
    await expectSpotlight(page, step.try.point ?? step.point);
    await page.locator('.lesson-task button').dispatchEvent('click');
  }
  if (step.explanation) await page.locator('.lesson-explanation').waitFor();
  await expectSpotlight(page, step.try?.see ?? step.point);
  expect(asked + (await card(page).textContent())).not.toMatch(/\{\{|[`*]|undefined|NaN|learn\./);
  await page.locator('.lesson-next').dispatchEvent('click');
}

for (const [language, viewport] of [
  ['en', { width: 1366, height: 768 }],
  ['ru', { width: 390, height: 844 }],
  ['ca', { width: 1024, height: 768 }],
]) {
  test(`every lesson can be walked in ${language}, ${viewport.width} px wide`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const strings = read(`locales/${language}/learn`);
    await page.goto(`#view=learn&lang=${language}`);
    await expect(button(page, strings.start)).toHaveCount(COURSE.length);
    await button(page, strings.start).first().click();
    for (const id of COURSE) {
      const { steps } = read(`lessons/${id}`);
      const texts = language === 'en' ? steps : read(`lessons/${language}/${id}`).steps;
      for (const [i, step] of steps.entries())
        await test.step(`${id} ${i + 1}`, () => takeStep(page, step, texts[i].title));
      const onward = page.locator('.lesson-onward button');
      await expect(onward).toHaveCount(id === COURSE.at(-1) ? 1 : 2);
      await onward.first().click();
    }
    await expect(button(page, strings.again)).toHaveCount(COURSE.length);
  });
}

test('a step is taken by keyboard, and Back and a reload keep the place', async ({ page }) => {
  await page.goto('#view=learn');
  await page.goto('#lesson=p&lesson.step=2');
  await card(page).getByRole('textbox').fill('0.2');
  await page.keyboard.press('Enter');
  await button(page, 'Go to what is outlined').press('Enter');
  await expect(slider(page, 'p')).toBeFocused();
  await page.keyboard.press('End');
  await expect(page).toHaveURL(/p=inf/);
  await page.reload();
  await expect(card(page)).toContainText('Well predicted: it is 0.2.');

  await button(page, 'Next').press('Enter');
  await expect(card(page).getByRole('heading', { name: /Step 3 of 5/ })).toBeFocused();
  await expect(page).toHaveURL(/lesson.step=3/);
  await page.goBack();
  await expect(card(page)).toContainText('Step 2 of 5');
  await page.goBack();
  await expect(page).toHaveURL(/&p=1&/);
  await page.goBack();
  await expect(card(page)).toBeHidden();
});

test('a lecturer’s lesson outlasts a reload, and its link opens in another browser', async ({
  page,
  browser,
}) => {
  await page.goto('#view=learn');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download an example to start from').click(),
  ]);
  await drop(page, [await download.path()]);
  await page.getByRole('heading', { name: 'Tea or coffee?' }).waitFor();
  await page.reload();
  await button(page, 'Share with students').click();
  const link = await page.getByRole('dialog').getByRole('textbox').first().inputValue();

  const student = await browser.newPage();
  await student.goto(link);
  await button(student, 'Leaf').click();
  await button(student, 'Show me').click();
  await expect(card(student)).toContainText('Leaf has 0.707 and Corner 0.5');
  await student.close();
});

test('the last lesson stays open while CISI is tried', async ({ page, context }) => {
  test.skip(!hasData, 'Set SOFTBOOL_DATA to the folder of the public collections.');
  await serveCatalogue(context);
  await page.goto('#lesson=evaluation&lesson.step=7');
  await page
    .locator('[data-spotlight]')
    .getByRole('button', { name: /on CISI/ })
    .click();
  await expect(page.locator('[data-spotlight]')).toContainText('as quoted second-hand');
  await expect(card(page)).toContainText('A real test');
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the list or the card, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = async () => (await new AxeBuilder({ page }).analyze()).violations;
    await page.goto('#view=learn');
    await button(page, 'Start').first().waitFor();
    expect(await violations()).toEqual([]);
    await page.goto('#lesson=boolean&lesson.step=6');
    await page.getByRole('table', { name: 'Map of the models' }).waitFor();
    expect(await violations()).toEqual([]);
    await page.goto('#lesson=rivals&lesson.step=7');
    await button(page, 'Above 1').click();
    await page.locator('.lesson-misprint .katex').nth(1).waitFor();
    expect(await violations()).toEqual([]);
  });
}
