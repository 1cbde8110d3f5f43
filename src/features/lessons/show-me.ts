import { modelOf } from '../../engine/models/index.ts';
import { THRESHOLD_RANGE } from '../../engine/ranking/run.ts';
import type { Lesson, Step } from '../../state/lessons/format.ts';
import { changeOf, endOf, setupOf } from '../../state/lessons/setups.ts';
import { readSetup } from '../../state/link.ts';
import { goTo, lastingParams } from '../../state/navigate.ts';
import { setRun, useSetup } from '../../state/setup.ts';
import { prefersStillness } from '../../ui/stillness.ts';
import { nearestStop, stopsOf } from '../../ui/stops.ts';

const GLIDE_MS = 1400;

/** Where a step asks for one slider, that slider travels, since the way is half of the lesson. */
async function glide(step: Step, signal: AbortSignal) {
  const { run } = useSetup.getState();
  const sliders = [...modelOf(run.model).parameters, { name: 'threshold', ...THRESHOLD_RANGE } as const];
  const slider = sliders.find(({ name }) => Object.keys(changeOf(step)).join() === name);
  if (!slider || prefersStillness()) return;
  const stops = stopsOf(slider);
  const from = nearestStop(stops, run[slider.name]);
  const to = nearestStop(stops, readSetup(changeOf(step)).setup.run[slider.name]);
  const start = performance.now();
  for (
    let share = 0;
    from !== to && share < 1 && !signal.aborted;
    share = (performance.now() - start) / GLIDE_MS
  ) {
    setRun({ [slider.name]: stops[from + Math.trunc((to - from) * share)] });
    await new Promise(requestAnimationFrame);
  }
}

/** Does what a step asks of the learner, and undoes whatever else they have changed. */
export async function showMe(lesson: Lesson, step: Step, signal: AbortSignal) {
  await glide(step, signal);
  const params = { ...lastingParams(), view: 'explore', ...(await setupOf(lesson, step)), ...endOf(step) };
  if (!signal.aborted) await goTo(params);
}
