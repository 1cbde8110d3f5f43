import * as v from 'valibot';
import { TARGETS, type Target } from '../../content/lessons/targets.ts';
import { documentSchema } from '../../engine/formats/softbool-file.ts';
import { LANGUAGES } from '../../engine/text/languages.ts';
import { VOCABULARY, type Quantity } from '../../worker/questions/lessons/vocabulary.ts';

// The shape of a lesson file, as docs/lessons.md describes it. Objects are strict, so a misspelt field is named.

export const LESSON_VERSION = 1;
export const LESSON_LIMITS = { bytes: 500_000, steps: 100, choices: 8, values: 40 };

const FIGURES = ['models', 'or', 'and', 'misprintedOr', 'misprintedAnd', 'misprintedIdf'] as const;

const text = v.pipe(v.string(), v.trim(), v.nonEmpty());
const target = v.optional(v.picklist(Object.keys(TARGETS) as Target[]));
/** A link's parameters, or a whole link. */
const link = v.optional(v.string(), '');
const id = v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));
const languageTag = v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/));

const value = v.strictObject({
  get: v.picklist(Object.keys(VOCABULARY) as Quantity[]),
  doc: id,
  rival: id,
  term: v.optional(text),
  after: v.optional(v.boolean()),
  with: link,
});

const choice = v.strictObject({ text, when: v.optional(v.union([v.string(), v.boolean()]), false) });

const step = v.strictObject({
  title: text,
  collection: v.optional(text),
  setup: link,
  point: target,
  covered: v.optional(v.boolean()),
  values: v.optional(v.pipe(v.record(v.string(), value), v.maxEntries(LESSON_LIMITS.values)), {}),
  text,
  figure: v.optional(v.picklist(FIGURES)),
  question: v.optional(text),
  choices: v.optional(v.pipe(v.array(choice), v.minLength(2), v.maxLength(LESSON_LIMITS.choices))),
  guess: v.optional(
    v.strictObject({ value: text, within: v.optional(v.pipe(v.number(), v.minValue(0)), 0) }),
  ),
  try: v.optional(v.strictObject({ text, setup: text, point: target, see: target, select: id })),
  explanation: v.optional(text),
});

const translatedStep = v.strictObject({
  title: text,
  text,
  question: v.optional(text),
  choices: v.optional(v.array(text)),
  try: v.optional(text),
  explanation: v.optional(text),
});

const words = { title: text, about: v.optional(text), summary: v.optional(text) };

const collection = v.strictObject({
  language: v.optional(v.picklist(LANGUAGES), 'en'),
  documents: v.array(documentSchema),
});

export const lessonSchema = v.strictObject({
  softboolLesson: v.literal(LESSON_VERSION),
  language: v.optional(languageTag, 'en'),
  ...words,
  collections: v.optional(v.record(v.string(), collection), {}),
  setup: link,
  steps: v.pipe(v.array(step), v.minLength(1), v.maxLength(LESSON_LIMITS.steps)),
  translations: v.optional(
    v.record(languageTag, v.strictObject({ ...words, steps: v.array(translatedStep) })),
    {},
  ),
});

export type Lesson = v.InferOutput<typeof lessonSchema>;
export type Step = Lesson['steps'][number];
export type Figure = (typeof FIGURES)[number];

export const PLACEHOLDER = /\{\{(.*?)\}\}/g;

/** The texts of a step, by their field in a translation. */
export const textsOf = (step: Step): Record<string, string | undefined> => ({
  title: step.title,
  text: step.text,
  question: step.question,
  ...Object.fromEntries((step.choices ?? []).map(({ text }, i) => [`choices.${i + 1}`, text])),
  try: step.try?.text,
  explanation: step.explanation,
});

/** The lesson in a language, or as it is written if it has no such translation. */
export function inLanguage(lesson: Lesson, language: string): Lesson {
  if (!Object.hasOwn(lesson.translations, language)) return lesson;
  const { steps, ...words } = lesson.translations[language]!;
  const translate = (step: Step, i: number): Step => {
    const { choices, try: task, ...texts } = steps[i]!;
    return {
      ...step,
      ...texts,
      choices: step.choices?.map((choice, n) => ({ ...choice, text: choices?.[n] ?? choice.text })),
      try: step.try && { ...step.try, text: task ?? step.try.text },
    };
  };
  return { ...lesson, ...words, language, steps: lesson.steps.map(translate) };
}
