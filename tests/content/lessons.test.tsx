import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import '../../src/app/i18n.ts';
import { COURSE } from '../../src/content/lessons/index.ts';
import { LOCALES } from '../../src/content/locales/index.ts';
import { openLanguage } from '../../src/state/language.ts';
import { isRight } from '../../src/state/lessons/answers.ts';
import { PLACEHOLDER, textsOf } from '../../src/state/lessons/format.ts';
import { findLesson } from '../../src/state/lessons/library.ts';
import { changeOf, setupOf } from '../../src/state/lessons/setups.ts';
import { hasTried } from '../../src/state/lessons/taking.ts';
import { goTo } from '../../src/state/navigate.ts';
import { useSetup } from '../../src/state/setup.ts';
import { valuesAt } from '../support/lessons.ts';

await openLanguage();

const lessonIn = async (id, language) => (await findLesson({ lesson: id }, language)).lesson;

/**
 * The outcome that each step's explanation is written for, from the formulas and from reading the sample:
 * the right choice's text, or the number to guess. The engine must agree.
 */
const OUTCOMES = {
  boolean: ['Yes', 8, 'A few dozen', 2, 'They tie'],
  criteria: [
    'Three',
    '`fish AND river AND dive`',
    'Recall rises, and precision falls',
    'Only the heron',
    '“{{moth}}”',
  ],
  weights: [4 / 5, 'In “{{once}}”', 'It rises', '“{{eagle}}”, with eagles only', 0],
  distances: [
    Math.SQRT1_2,
    'C, with some of each',
    'It stays the same',
    '“{{one}}”, with one word',
    'No, whatever it weighs',
  ],
  p: [
    'Both give the same',
    0.2,
    Math.log(2) / Math.log(1.6),
    'Well down the list',
    'The same texts, all tied',
  ],
  nesting: [
    'It falls',
    'B, whose term is outside',
    'It rises',
    4,
    'As much as an owl that hunts at night',
    0,
  ],
  rivals: ['A', 0.3, 'A, which lacks a term', 'It falls', 'They tie', 0, 'Below 0', 'No', 1, 0.3],
  evaluation: ['It falls', 8, 'It rises', 23 + 32 - 19, 'It falls', 'It helps'],
};

test('every lesson file is in the course, in every language', () => {
  const files = COURSE.map((id) => `${id}.json`).sort();
  const inFolder = (folder) =>
    readdirSync(`src/content/lessons/${folder}`).filter((name) => /json$/.test(name));
  expect(inFolder('').filter((name) => name !== 'example.json')).toEqual(files);
  for (const language of LOCALES.filter((each) => each !== 'en')) expect(inFolder(language)).toEqual(files);
});

describe.each(COURSE)('the lesson "%s"', (id) => {
  test('has one right answer to each prediction, the one that it explains', async () => {
    const lesson = await lessonIn(id, 'en');
    const outcomes = [];
    for (const [i, step] of lesson.steps.entries()) {
      const values = await valuesAt(lesson, i + 1);
      if (step.guess) outcomes.push(values[step.guess.value]);
      for (const [n, { text, when }] of (step.choices ?? []).entries()) {
        expect(when).toBeTypeOf('string');
        if (isRight(step, values, n)) outcomes.push(text);
      }
    }
    expect(outcomes).toEqual(
      OUTCOMES[id].map((each) => (typeof each === 'number' ? expect.closeTo(each, 9) : each)),
    );
  });

  test('asks only for changes that are still to be made, and notices them', async () => {
    const lesson = await lessonIn(id, 'en');
    for (const step of lesson.steps.filter((each) => each.try)) {
      const start = await setupOf(lesson, step);
      await goTo(start);
      expect(hasTried(step, useSetup.getState()), step.title).toBe(false);
      await goTo({ ...start, ...changeOf(step) });
      expect(hasTried(step, useSetup.getState()), step.title).toBe(true);
    }
  });

  test.each(LOCALES)('in %s calls the controls what the interface calls them', async (language) => {
    const folder = `src/content/locales/${language}`;
    const files = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
    // As a whole string, or before a value; an operator's name is a value too.
    const isLabel = (name) => files.some((file) => file.replace(/:? {{\w+}}"/g, '"').includes(`"${name}"`));
    const tasks = (await lessonIn(id, language)).steps.map((step) => step.try?.text ?? '');
    const names = [...tasks.join().matchAll(/\*\*(.+?)(?: AND)?\*\*/g)].map(([, name]) => name);
    expect(names.filter((name) => !isLabel(name))).toEqual([]);
  });

  test.each(LOCALES)('in %s types in no decimal number but its own settings', async (language) => {
    for (const step of (await lessonIn(id, language)).steps) {
      // Waller-Kraft's default γ is left out of links.
      const settings = `${step.setup} ${step.try?.setup}`.replace('waller-kraft', '0.3');
      const typed = Object.values(textsOf(step)).flatMap((text) => text?.match(/\d+[.,]\d+/g) ?? []);
      expect(typed.filter((number) => !settings.includes(number.replace(',', '.')))).toEqual([]);
    }
  });

  test.each(LOCALES.filter((each) => each !== 'en'))(
    'is all in %s, with the same values',
    async (language) => {
      const [original, translation] = [await lessonIn(id, 'en'), await lessonIn(id, language)];
      const valuesIn = (text) => text && [...new Set(text.match(PLACEHOLDER))].sort();
      for (const field of ['about', 'summary']) expect(translation[field]).not.toBe(original[field]);
      original.steps.forEach((step, i) => {
        const translated = textsOf(translation.steps[i]);
        for (const [field, text] of Object.entries(textsOf(step))) {
          expect(valuesIn(translated[field]), `${step.title}: ${field}`).toEqual(valuesIn(text));
          if (text?.length > 30) expect(translated[field]).not.toBe(text);
        }
      });
    },
  );
});
