import i18next, { type FormatterModule } from 'i18next';
import type { english } from '../content/locales/en/index.ts';
import type { MESSAGES } from '../engine/problems.ts';
import { followLanguage } from '../state/language.ts';
import { list, plain, short } from '../ui/format.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof english & { problems: typeof MESSAGES } };
  }
}

/** Enough that a weight which is refused for being over 1 does not read as 1. */
const DECIMALS = 12;

/** Every number and list in a sentence takes the local form. `{{n, number}}` also groups the thousands. */
const formatter: FormatterModule = {
  type: 'formatter',
  init() {},
  add() {},
  addCached() {},
  format(value: unknown, format) {
    if (typeof value === 'number') return (format === 'number' ? short : plain)(value, DECIMALS);
    return Array.isArray(value) ? list(value as string[]) : (value as string);
  },
};

void i18next.use(formatter).init({
  lng: 'en',
  fallbackLng: 'en',
  // `state/language.ts` adds each language when it is wanted.
  resources: {},
  // React escapes what it renders.
  interpolation: { escapeValue: false, alwaysFormat: true },
});

followLanguage();
