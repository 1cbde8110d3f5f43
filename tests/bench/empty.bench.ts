import { test } from '../support/browser.ts';
import { measureSteps, report } from '../support/measure.ts';

// What the browser and the measuring cost by themselves: a control that writes its value into a line of text.
test('an empty page', async ({ page }) => {
  await page.setContent(`<input type="range" max="999" value="0"><div contenteditable></div><p></p>`);
  await page.evaluate(() =>
    addEventListener('input', ({ target }) => {
      document.querySelector('p').textContent = target.value ?? target.textContent;
    }),
  );
  for (const [name, control, key] of [
    ['a step of a slider', 'input', 'ArrowRight'],
    ['a keystroke', 'div', 'a'],
  ]) {
    await page.locator(control).focus();
    report(`An empty page: ${name}`, await measureSteps(page, 'p', 160, () => page.keyboard.press(key)));
  }
});
