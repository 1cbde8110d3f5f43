import { setTimeout } from 'node:timers/promises';

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** Time for the page to finish with a step, and about the pace of a quick hand. */
const PAUSE_MS = 40;

/** A function that gives the main thread's processor time so far, in milliseconds. */
async function processorClock(page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () =>
    (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value *
    1000;
}

const MOUSE_INTERVAL_MS = 8;
const DRAG_MOVES = 360;

/** Drags a slider across and back, and counts the frames in which the text of `watched` changes. */
export async function reportDrag(name, page, slider, watched) {
  const busy = await processorClock(page);
  const { x, y, width, height } = await slider.boundingBox();
  await page.evaluate((selector) => {
    window.steps = 0;
    let frame;
    new MutationObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => window.steps++);
    }).observe(document.querySelector(selector), { subtree: true, characterData: true });
  }, watched);
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  const [start, before] = [performance.now(), await busy()];
  // A mouse does not wait for the page.
  const moves = [];
  for (let move = 1; move <= DRAG_MOVES; move++) {
    const share = 1 - Math.abs(1 - (2 * move) / DRAG_MOVES);
    moves.push(page.mouse.move(x + 8 + share * (width - 16), y + height / 2));
    await setTimeout(MOUSE_INTERVAL_MS);
  }
  await Promise.all(moves);
  const [seconds, work] = [(performance.now() - start) / 1000, (await busy()) - before];
  await page.mouse.up();
  const steps = await page.evaluate(() => window.steps);
  console.log(
    `${name.padEnd(44)} main thread ${(work / steps).toFixed(1)} ms a frame, ${Math.round(steps / seconds)} frames a second`,
  );
}

/**
 * Runs an action `times` times in the page. For each it gives the main thread's processor time until the next,
 * and the time until `watched` had changed and that frame was drawn. Watching costs the page something,
 * so pairs of steps measure the one and the other in turn.
 */
export async function measureSteps(page, watched, times, action) {
  const busy = await processorClock(page);
  const [work, latency] = [[], []];
  for (let step = 0; step < times; step++) {
    if (step % 4 < 2) {
      const before = await busy();
      await action(step);
      await setTimeout(PAUSE_MS);
      work.push((await busy()) - before);
      continue;
    }
    await page.evaluate((selector) => {
      window.painted = new Promise((resolve) => {
        let start;
        for (const type of ['keydown', 'pointerdown']) {
          addEventListener(type, (event) => (start ??= event.timeStamp), { once: true, capture: true });
        }
        // A step may change nothing, and then has no time.
        const patience = setTimeout(resolve, 1000);
        const observer = new MutationObserver(() => {
          if (start === undefined) return;
          clearTimeout(patience);
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(document.querySelector(selector), {
          subtree: true,
          childList: true,
          attributes: true,
          characterData: true,
        });
      });
    }, watched);
    await action(step);
    const ms = await page.evaluate(() => window.painted);
    if (ms !== undefined) latency.push(ms);
    await setTimeout(PAUSE_MS);
  }
  return { work, latency };
}

export function report(name, { work, latency }) {
  const ms = (values, share) => `${quantile(values, share).toFixed(1)} ms`;
  console.log(
    `${name.padEnd(44)} main thread ${ms(work, 0.5)} (95th ${ms(work, 0.95)}), to paint ${ms(latency, 0.5)} (95th ${ms(latency, 0.95)})`,
  );
}
