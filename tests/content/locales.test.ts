import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { english } from '../../src/content/locales/en/index.ts';
import { loadStrings, LOCALES } from '../../src/content/locales/index.ts';
import { MESSAGES } from '../../src/engine/problems.ts';
import { flat } from '../support/strings.ts';

const PLURAL = /_(zero|one|two|few|many|other)$/;
const ENGLISH = flat({ ...english, problems: MESSAGES });

/** The keys that a language needs: English's, with each plural in that language's own forms. */
function keysFor(locale) {
  const forms = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
  const keys = Object.keys(ENGLISH).flatMap((key) =>
    // i18next takes `_zero` for 0 in every language.
    PLURAL.test(key) && !key.endsWith('_zero') ? forms.map((form) => key.replace(PLURAL, `_${form}`)) : key,
  );
  return [...new Set(keys)];
}

/** A string's {{values}}, whatever their formats, and its tags. */
const slotsOf = (text) => [
  ...new Set([...text.matchAll(/{{\s*([\w.]+)[^}]*}}|<\/?\w+\s*\/?>/g)].map(([tag, value]) => value ?? tag)),
];

/** Where `_one` means 1 alone it may say so in words. In Russian it is also 21, and must show the number. */
const mayOmitCount = (locale, key) =>
  key.endsWith('_one') && new Intl.PluralRules(locale).select(21) !== 'one';

test('every folder is a language, and every English file is in use', () => {
  const entries = readdirSync('src/content/locales');
  expect(entries.toSorted()).toEqual([...LOCALES, 'index.ts'].sort());
  const files = Object.keys(english).map((name) => `${name}.json`);
  expect(readdirSync('src/content/locales/en').sort()).toEqual([...files, 'index.ts'].sort());
});

describe.each(LOCALES)('%s', async (locale) => {
  const strings = locale === 'en' ? ENGLISH : flat(await loadStrings(locale));
  const keys = keysFor(locale);

  test('lacks no key and no plural form', () => {
    expect(keys.filter((key) => !(key in strings) || (strings[key] === '' && ENGLISH[key] !== ''))).toEqual(
      [],
    );
  });

  test('has no key to spare', () => {
    expect(Object.keys(strings).filter((key) => !keys.includes(key))).toEqual([]);
  });

  test('has the values and tags that English has', () => {
    const differing = keys.filter((key) => {
      const model = key.endsWith('_zero') ? key : key.replace(PLURAL, '_other');
      const slots = (text) => slotsOf(text).filter((slot) => slot !== 'count' || !mayOmitCount(locale, key));
      return key in strings && String(slots(strings[key]).sort()) !== String(slots(ENGLISH[model]).sort());
    });
    expect(differing).toEqual([]);
  });
});
