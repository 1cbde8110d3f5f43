import { readFileSync } from 'node:fs';
import { useCollection } from '../../src/state/collections/open.ts';
import { setupOf } from '../../src/state/lessons/setups.ts';
import { valuesOf } from '../../src/state/lessons/taking.ts';
import { goTo } from '../../src/state/navigate.ts';

export const exampleText = () => readFileSync('src/content/lessons/example.json', 'utf8');

/** Opens a step's collection, and asks the engine for the step's values. */
export async function valuesAt(lesson, number) {
  await goTo(await setupOf(lesson, lesson.steps[number - 1]));
  return valuesOf(lesson, number, useCollection.getState().open);
}
