import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import '../../src/app/i18n.ts';
import { TARGETS } from '../../src/content/lessons/targets.ts';
import { SoftboolError } from '../../src/engine/problems.ts';
import { openLanguage } from '../../src/state/language.ts';
import { isRight } from '../../src/state/lessons/answers.ts';
import { inLanguage } from '../../src/state/lessons/format.ts';
import { addLesson } from '../../src/state/lessons/library.ts';
import { FaultyLesson, lessonFrom, readLesson } from '../../src/state/lessons/read.ts';
import { setupOf } from '../../src/state/lessons/setups.ts';
import { Failure } from '../../src/state/messages.ts';
import { VOCABULARY } from '../../src/worker/questions/lessons/vocabulary.ts';
import { exampleText, valuesAt } from '../support/lessons.ts';

await openLanguage();

const manual = readFileSync('docs/lessons.md', 'utf8');

/** The example with one field set, or taken out. */
function changed(path, value) {
  const lesson = JSON.parse(exampleText());
  const keys = path.split('.');
  keys.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}), lesson)[keys.at(-1)] = value;
  return JSON.stringify(lesson);
}

test('the manual shows the example that the page offers, and it gives the values of the formulas', async () => {
  const [, shown] = /```json\n(.*?)```/s.exec(manual);
  expect(JSON.parse(shown)).toEqual(JSON.parse(exampleText()));
  const lesson = await readLesson(shown, 'example');
  expect(await valuesAt(lesson, 1)).toEqual({
    first: 'Corner',
    leaf: expect.closeTo(Math.SQRT1_2, 9),
    corner: 0.5,
  });
});

test('the manual names every value and every target', () => {
  const names = [...Object.keys(VOCABULARY), ...Object.keys(TARGETS)];
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

const second = { title: 'Два', text: 'Текст' };

test.each([
  ['steps.1.text', undefined, 2, 'text', 'missing'],
  ['steps.1.text', '  ', 2, 'text', 'needsText'],
  ['steps.0.explaination', 'x', 1, 'explaination', 'unknown'],
  ['steps.0.point', 'rankings', 1, 'point', 'needsOneOf'],
  ['steps.0.choices.1.text', 3, 1, 'choices.2.text', 'needsText'],
  ['steps.0.choices.1.when', 'corner beats leaf', 1, 'choices.2.when', 'condition'],
  ['steps.0.choices.1.when', 'bean > leaf', 1, 'choices.2.when', 'noValue'],
  ['steps.0.choices.1.when', 'first > 1', 1, 'choices.2.when', 'notNumber'],
  ['steps.0.choices', [{ text: 'a' }, { text: 'b' }], 1, 'choices', 'noRightChoice'],
  ['steps.0.question', undefined, 1, 'question', 'prediction'],
  ['steps.0.guess', { value: 'leaf' }, 1, 'question', 'prediction'],
  ['steps.1.guess.within', '5', 2, 'guess.within', 'needsNumber'],
  ['steps.0.explanation', '{{constructor}}', 1, 'explanation', 'noValue'],
  ['steps.0.title', '{{first}}', 1, 'title', 'valueInTitle'],
  ['steps.0.collection', 'birds', 1, 'collection', 'noCollection'],
  ['steps.0.setup', 'q=tea&p=0.5', 1, 'setup', 'parameter'],
  ['steps.0.try.setup', 'q=(tea', 1, 'try.setup', expect.objectContaining({ span: expect.anything() })],
  ['steps.0.try.setup', 'collection=birds', 1, 'try.setup', 'otherCollection'],
  ['steps.0.try.setup', 'lang=ru', 1, 'try.setup', 'noChange'],
  ['steps.1.values.soft.with', 'stemming=false', 2, 'values.soft', 'otherIndex'],
  ['steps.1.values.soft.get', 'df', 2, 'values.soft.term', 'missing'],
  [
    'collections.cafes.documents.0.weights.tea',
    2,
    undefined,
    'collections.cafes.documents.1.weights',
    'needsCells',
  ],
  ['steps', [], undefined, 'steps', 'tooFew'],
  [
    'collections.cafes.documents.1.id',
    'Leaf',
    undefined,
    'collections.cafes',
    expect.objectContaining({ code: 'repeatedDocumentId' }),
  ],
  ['translations.ru', { title: 'Чай', steps: [second] }, undefined, 'translations.ru.steps', 'length'],
  ['translations.ru', { title: 'Чай', steps: [second, second] }, 1, 'translations.ru.choices', 'length'],
  ['translations.ru', { title: 'Чай', steps: [second, {}] }, 2, 'translations.ru.title', 'missing'],
])('%s = %j is refused by step and field', async (path, value, step, field, reason) => {
  const { fault } = await readLesson(changed(path, value), 'f').catch((error) => error);
  expect([fault.step, fault.field, fault.reason]).toEqual([step, field, reason]);
});

test('a later version, another kind of file and a huge one are each named', async () => {
  await expect(readLesson(changed('softboolLesson', 2), 'f')).rejects.toThrow('learn.errors.later');
  await expect(readLesson('{"softbool": 1}', 'f')).rejects.toThrow('learn.errors.notLesson');
  await expect(addLesson(new File([' '.repeat(500_001)], 'f'))).rejects.toThrow('learn.errors.tooLarge');
});

test('a value that the collection lacks is a fault, not the leader’s value', async () => {
  const lesson = await readLesson(changed('steps.0.values.leaf.doc', 'Lief'), 'f');
  await expect(valuesAt(lesson, 1)).rejects.toMatchObject({ fault: { step: 1, field: 'values.leaf' } });
});

test('whatever stands in a field, the lesson is read or refused with a cause', async () => {
  const pathsOf = (node) =>
    typeof node === 'object'
      ? Object.keys(node).flatMap((key) => [key, ...pathsOf(node[key]).map((rest) => `${key}.${rest}`)])
      : [];
  const paths = fc.constantFrom(...pathsOf(JSON.parse(exampleText())));
  await fc.assert(
    fc.asyncProperty(paths, fc.jsonValue({ maxDepth: 2 }), async (path, value) => {
      const outcome = await readLesson(changed(path, value), 'f').catch((error) => error);
      const isRefusal = [FaultyLesson, Failure, SoftboolError].some((kind) => outcome instanceof kind);
      expect(isRefusal || outcome.steps.length > 0).toBe(true);
    }),
  );
});

test('a file that Notepad saved as UTF-16 is read', async () => {
  const bytes = Buffer.from(`\ufeff${changed('title', 'Чай или кофе?')}`, 'utf16le');
  expect(await addLesson(new File([bytes], 'f'))).toMatchObject({ id: 'my-чай-или-кофе' });
});

test('a pasted address is a setup, less what is about the reader', async () => {
  const address = 'https://example.org/softbool/#q=owl+AND+forest&p=5&lang=ru&lesson=p&present=true';
  const lesson = await readLesson(changed('steps.1.setup', address), 'f');
  expect(await setupOf(lesson, lesson.steps[1])).toEqual({ q: 'owl AND forest', p: '5' });
});

test('a step’s own collection takes the place of the lesson’s', async () => {
  const lesson = await readLesson(changed('setup', 'url=texts.csv&tf=log'), 'f');
  for (const step of lesson.steps) {
    expect(await setupOf(lesson, step)).not.toHaveProperty('url');
    expect(await setupOf(lesson, step)).toHaveProperty('tf', 'log');
  }
});

test('a language with no translation gets the lesson as it is written', async () => {
  const lesson = await lessonFrom(JSON.parse(exampleText()), 'f');
  expect(inLanguage(lesson, 'ca')).toMatchObject({ language: 'en', title: 'Tea or coffee?' });
});

test.each([
  ['a = 0.3', true],
  ['a > 0.3', false],
  ['a >= 0.3 and b < a', true],
  ['a<=b', false],
  ['b > -1 and b = a', false],
])('the condition %s is %s, whatever the rounding', (when, expected) => {
  expect(isRight({ choices: [{ when }] }, { a: 0.1 + 0.2, b: 0 }, 0)).toBe(expected);
});
