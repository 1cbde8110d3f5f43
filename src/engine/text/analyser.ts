import porter2 from 'porter2';
import snowball from 'snowball-stemmers';
import type { Analysis, Language } from './languages.ts';
import { unaccent } from './normalise.ts';
import { stopWordsOf } from './stop-words.ts';

/** Each language's Snowball algorithm, and the accented letters that its suffixes hold. */
const GRAMMARS: Record<Language, { algorithm: string; accents: string }> = {
  en: { algorithm: 'english', accents: '' },
  ru: { algorithm: 'russian', accents: '' },
  ca: { algorithm: 'catalan', accents: 'à é è í ï ó ò ú ü ç' },
  es: { algorithm: 'spanish', accents: 'á é í ó ú' },
  fr: { algorithm: 'french', accents: 'é è â î' },
  de: { algorithm: 'german', accents: '' },
  it: { algorithm: 'italian', accents: 'à ì ò' },
  pt: { algorithm: 'portuguese', accents: 'á â ã é ê í õ ç çã çõ' },
  nl: { algorithm: 'dutch', accents: '' },
  sv: { algorithm: 'swedish', accents: '' },
};

/** Snowball's suffixes are shorter than this. */
const SUFFIX_LENGTH = 10;

export interface Analyser {
  /** The index term of a surface form. */
  termOf(form: string): string;
  isStopWord(form: string): boolean;
  /** The form with one accent put into its ending, in every way that the language allows. */
  accentGuesses(form: string): string[];
}

export function textAnalyser({ language, stemming, stopWords }: Analysis): Analyser {
  const { algorithm, accents } = GRAMMARS[language];
  // porter2 is Snowball's English stemmer too, and many times faster.
  const stemmer = !stemming ? undefined : language === 'en' ? porter2 : snowball.newStemmer(algorithm);
  const common = stopWords ? stopWordsOf(language) : undefined;
  return {
    // Accents go after stemming, since the stemmers need them to recognise a suffix.
    termOf: (form) => unaccent(stemmer?.stem(form) || form),
    isStopWord: (form) => common?.has(form) ?? false,
    accentGuesses(form) {
      const guesses = [];
      for (let at = Math.max(0, form.length - SUFFIX_LENGTH); at < form.length; at++) {
        for (const accented of accents.match(/\S+/g) ?? []) {
          if (form.startsWith(unaccent(accented), at))
            guesses.push(form.slice(0, at) + accented + form.slice(at + accented.length));
        }
      }
      return guesses;
    },
  };
}

/** In a matrix a term is its label: no stems, no stop words. */
export const labelAnalyser: Analyser = {
  termOf: (form) => form,
  isStopWord: () => false,
  accentGuesses: () => [],
};
