import { queryBox, slider, test, typeQuery } from '../support/browser.ts';
import { CISI_QUERY, openCisi, openCorpus } from '../support/large-collections.ts';
import { measureSteps, report } from '../support/measure.ts';

const STEPS = 60;

async function measure(page, name, query) {
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  if (query) await typeQuery(page, query);
  const steps = async (what, watched, times, action) =>
    report(`Compare, ${name}: ${what}`, await measureSteps(page, watched, times, action));

  await slider(page, 'p of column 3').press('Home');
  await page.waitForTimeout(1000);
  await steps('a step of p', '.column:nth-child(5) .column-list', STEPS, () =>
    page.keyboard.press('ArrowRight'),
  );

  const rows = page.locator('.column-list').nth(2).getByRole('button');
  await steps('choosing A', '.column:nth-child(5) .column-list', STEPS / 3, (step) =>
    rows.nth(1 + (step % 8)).click(),
  );

  await queryBox(page).press('End');
  await page.keyboard.type(' OR w');
  await page.waitForTimeout(1000);
  // No query comes twice, so no answer comes from a cache.
  const keys = [...'aterfallsandwindmillsbythesea'];
  await steps('a keystroke', '.column:nth-child(5) .column-plot', keys.length, (step) =>
    page.keyboard.press(keys[step]),
  );
}

test('birds', async ({ page }) => {
  await page.goto('#view=compare');
  await measure(page, 'birds');
});

test('birds on a large screen', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto('#view=compare');
  await measure(page, 'birds, 1920×1080');
});

test('CISI', async ({ page }) => {
  await openCisi(page);
  await measure(page, 'CISI', CISI_QUERY);
  await measure(
    page,
    'CISI, 11 terms',
    'titles AND (automatically OR retrieving OR problems OR concerns OR descriptive OR approximate OR difficulties OR content OR relevance OR articles)',
  );
});

test('the large corpus', async ({ page }) => {
  await openCorpus(page);
  await measure(page, '126,236 documents', '(water OR sea) AND (plant OR animal)');
});
