import { setTimeout } from 'node:timers/promises';
import { rows, serveCatalogue, slider, test } from '../support/browser.ts';
import { hasData } from '../support/data.ts';
import { measureSteps, report } from '../support/measure.ts';

/** The time from a click until the headline, the table and the six sweeps are on the page. */
async function timeFilling(page, name, button) {
  await button.waitFor();
  const start = performance.now();
  await button.click();
  const parts = { headline: '.headline-gains', table: '.evaluate-runs', sweeps: '.evaluate-sweep' };
  const times = [];
  await page.getByText(name === 'CISI' ? '35 Boolean queries' : '10 Boolean queries').waitFor();
  for (const [part, selector] of Object.entries(parts)) {
    await page.waitForFunction(
      (found) => document.querySelector(found)?.textContent.includes('…') === false,
      selector,
    );
    times.push(`${part} ${Math.round(performance.now() - start)} ms`);
  }
  console.log(`${`Evaluate, ${name}`.padEnd(44)} ${times.join(', ')}`);
}

async function timeSlider(page, name) {
  await page.getByRole('button', { name: /^Change P-norm, p = 1/ }).click();
  await slider(page, 'p').focus();
  // Time for all the results to come. Asking the page whether they have would be counted as its work.
  async function step() {
    await page.keyboard.press('ArrowRight');
    await setTimeout(250);
  }
  report(`Evaluate, ${name}, a step of a run’s p`, await measureSteps(page, '.chosen .run-bar', 40, step));
}

test('the Evaluate view', async ({ page, context }) => {
  await page.goto('');
  await rows(page).first().waitFor();
  await timeFilling(page, 'the sample', page.getByRole('button', { name: 'Evaluate' }));
  await timeSlider(page, 'the sample');
  await page.goto('');
  await page.getByRole('button', { name: 'Evaluate' }).click();

  test.skip(!hasData, 'Set SOFTBOOL_DATA to the folder of the public collections.');
  await serveCatalogue(context);
  await timeFilling(page, 'CISI', page.getByRole('button', { name: /on CISI/ }));
  await timeSlider(page, 'CISI');
});
