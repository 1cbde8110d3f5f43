import { rows, slider, test } from '../support/browser.ts';

test('a minute of dragging', async ({ page }) => {
  await page.goto('');
  await rows(page).first().waitFor();
  const cdp = await page.context().newCDPSession(page);
  const box = await slider(page, 'p').boundingBox();
  const y = box.y + box.height / 2;

  async function dragFor(seconds) {
    await page.mouse.move(box.x + 8, y);
    await page.mouse.down();
    for (const end = Date.now() + seconds * 1000; Date.now() < end;) {
      for (const x of [box.x + box.width - 8, box.x + 8]) await page.mouse.move(x, y, { steps: 60 });
    }
    await page.mouse.up();
    await page.waitForTimeout(1000);
    await cdp.send('HeapProfiler.collectGarbage');
    const [{ usedSize }, { nodes }] = [
      await cdp.send('Runtime.getHeapUsage'),
      await cdp.send('Memory.getDOMCounters'),
    ];
    return `${(usedSize / 1e6).toFixed(1)} MB and ${nodes} nodes`;
  }

  console.log(`The page after 20 s of dragging: ${await dragFor(20)}; a minute later: ${await dragFor(60)}`);
});
