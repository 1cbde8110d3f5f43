import { COMPARE_QUESTIONS } from './compare/index.ts';
import { EVALUATE_QUESTIONS } from './evaluate/index.ts';
import { INSIDE_QUESTIONS } from './inside/index.ts';
import { LESSON_QUESTIONS } from './lessons/index.ts';

/** The questions that the first screen does not ask. They load, as their views do, when first needed. */
export const ON_DEMAND = {
  ...COMPARE_QUESTIONS,
  ...INSIDE_QUESTIONS,
  ...EVALUATE_QUESTIONS,
  ...LESSON_QUESTIONS,
};
