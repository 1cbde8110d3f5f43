import { rows, slider, test } from '../support/browser.ts';

/** The bytes that the page's worker holds after a collection of its garbage, typed arrays included. */
async function workerMemory(cdp) {
  const { targetInfos } = await cdp.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'worker');
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: false });
  let calls = 0;
  const send = (method, id = ++calls) =>
    new Promise((resolve) => {
      cdp.on('Target.receivedMessageFromTarget', (received) => {
        const reply = JSON.parse(received.message);
        if (received.sessionId === sessionId && reply.id === id) resolve(reply.result);
      });
      cdp.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
    });
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  await cdp.send('Target.detachFromTarget', { sessionId });
  return usedSize + backingStorageSize;
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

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
    const { usedSize } = await cdp.send('Runtime.getHeapUsage');
    const { nodes } = await cdp.send('Memory.getDOMCounters');
    return `page ${megabytes(usedSize)} and ${nodes} nodes, worker ${megabytes(await workerMemory(cdp))}`;
  }

  console.log(`After 20 s of dragging: ${await dragFor(20)}. A minute later: ${await dragFor(60)}`);
});
