import { cat, deu, eng, fra, ita, nld, por, rus, spa, swe } from 'stopword';
import { recentResults } from '../memo.ts';
import type { Language } from './languages.ts';
import { normalise } from './normalise.ts';

const LISTS: Record<Language, string[]> = {
  en: eng,
  ru: rus,
  ca: cat,
  es: spa,
  fr: fra,
  de: deu,
  it: ita,
  pt: por,
  nl: nld,
  sv: swe,
};

const recentLists = recentResults<Set<string>>(2);

/** A language's common words, in normal form. An elided word such as l' is listed as its token. */
export const stopWordsOf = (language: Language) =>
  recentLists(
    language,
    () => new Set(LISTS[language].map((word) => normalise(word.replace(/^['’]|['’]$/g, '')))),
  );
