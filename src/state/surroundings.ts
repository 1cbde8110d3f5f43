import { LOCALES, type Locale } from '../content/locales/index.ts';
import { choice, toParams, type Params, type Take } from './params.ts';
import { readExercises, writeExercises, type ExercisesSetup } from './views/exercises.ts';
import { readLearn, writeLearn, type LearnSetup } from './views/learn.ts';
import { readSlides, writeSlides, type SlidesSetup } from './views/slides.ts';

/** The part of a link that is about the reader and the occasion. It outlasts a change of collection or example. */
export interface Surroundings {
  /** The language of the interface. Without one, the browser's. */
  lang: Locale | undefined;
  slides: SlidesSetup;
  learn: LearnSetup;
  exercises: ExercisesSetup;
}

export const readSurroundings = (take: Take): Surroundings => ({
  lang: take('lang', choice(LOCALES)),
  slides: readSlides(take),
  learn: readLearn(take),
  exercises: readExercises(take),
});

export const writeSurroundings = ({ lang, slides, learn, exercises }: Surroundings): Params => ({
  ...writeLearn(learn),
  ...writeExercises(exercises),
  ...writeSlides(slides),
  ...toParams({ lang }),
});

export const DEFAULT_SURROUNDINGS = readSurroundings(() => undefined);

// A theme is read only beside an embed. Reading an empty link asks for every other name.
const NAMES = new Set(['theme']);
readSurroundings((name) => void NAMES.add(name));

export const withoutSurroundings = (params: Params) =>
  Object.fromEntries(Object.entries(params).filter(([name]) => !NAMES.has(name)));
