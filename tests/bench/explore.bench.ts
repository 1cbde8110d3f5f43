import { importFiles, queryBox, rows, slider, test, typeQuery } from '../support/browser.ts';
import { corpusPath } from '../support/corpus.ts';
import { CISI_QUERY, needCorpus, openCisi } from '../support/large-collections.ts';
import { measureSteps, report, reportDrag } from '../support/measure.ts';

const STEPS = 160;

async function measure(page, name, query) {
  if (query) await typeQuery(page, query);
  await page.locator('.katex').first().waitFor();
  const shown = await queryBox(page).innerText();
  await slider(page, 'p').press('Home');
  await page.waitForTimeout(1000);
  report(
    `Explore, ${name}: a step of p`,
    await measureSteps(page, '.ranking', STEPS, () => page.keyboard.press('ArrowRight')),
  );

  await queryBox(page).press('End');
  await page.keyboard.type(' OR w');
  const keys = [...'ater', ...Array(4).fill('Backspace')];
  const typing = await measureSteps(page, '.steps', STEPS / 2, (step) =>
    page.keyboard.press(keys[step % keys.length]),
  );
  report(`Explore, ${name}: a keystroke`, typing);

  await typeQuery(page, shown);
  await page.waitForTimeout(1000);
  await reportDrag(`Explore, ${name}: dragging p`, page, slider(page, 'p'), '.steps');
}

for (const sample of ['birds', 'corners', 'networks-ru']) {
  test(sample, async ({ page }) => {
    await page.goto(`#collection=${sample}`);
    await measure(page, sample);
  });
}

test('birds on a large screen', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto('');
  await measure(page, 'birds, 1920×1080');
});

test('CISI', async ({ page }) => {
  await openCisi(page);
  await measure(page, 'CISI', CISI_QUERY);
});

test('the large corpus', async ({ page }) => {
  needCorpus();
  const path = corpusPath();
  await page.addInitScript(() => {
    window.longTasks = [];
    new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({
      type: 'longtask',
    });
  });
  const timed = async (name, action) => {
    const start = Date.now();
    await action();
    await rows(page).first().and(page.locator('[aria-setsize="126236"]')).waitFor({ timeout: 90_000 });
    const longest = await page.evaluate(() =>
      Math.max(0, ...window.longTasks.splice(0).map(({ duration }) => duration)),
    );
    console.log(
      `${name}: ${((Date.now() - start) / 1000).toFixed(1)} s, longest main-thread task ${longest || 'under 50'} ms`,
    );
  };
  await page.goto('');
  await page.locator('.katex').first().waitFor();
  await page.evaluate(() => window.longTasks.splice(0));
  await timed('Importing 126,236 documents', () => importFiles(page, [path]));
  await timed('Reloading the page on them', () => page.reload());
  await measure(page, '126,236 documents', '(water OR sea) AND (plant OR animal)');

  // Nearly every document has these words, in 11,000 different mixes.
  await typeQuery(page, '(the OR of) AND (a OR in)');
  // Past the best score the threshold changes no row. The key to the plots shows it, in the same frame.
  for (const [name, watched] of Object.entries({ p: '.ranking-scroller', Threshold: '.plot-key' })) {
    await slider(page, name).press('Home');
    await page.waitForTimeout(1000);
    report(
      `Explore, common words: a step of ${name}`,
      await measureSteps(page, watched, STEPS / 2, () => page.keyboard.press('ArrowRight')),
    );
  }
});
