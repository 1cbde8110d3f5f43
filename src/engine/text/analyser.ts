import type { Analysis, Language } from './languages.ts';
import { unaccent } from './normalise.ts';
import { stemmerOf } from './stemmers.ts';
import { stopWordsOf } from './stop-words.ts';

/** The accented letters in each language's suffixes. */
const ACCENTS: Record<Language, string> = {
  en: '',
  ru: '',
  ca: 'à é è í ï ó ò ú ü ç',
  es: 'á é í ó ú',
  fr: 'é è â î',
  de: '',
  it: 'à ì ò',
  pt: 'á â ã é ê í õ ç çã çõ',
  nl: '',
  sv: '',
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
  const stemmer = stemming ? stemmerOf(language) : undefined;
  const common = stopWords ? stopWordsOf(language) : undefined;
  return {
    // Accents go after stemming, since the stemmers need them to recognise a suffix.
    termOf: (form) => unaccent(stemmer?.stem(form) || form),
    isStopWord: (form) => common?.has(form) ?? false,
    accentGuesses(form) {
      const guesses = [];
      for (let at = Math.max(0, form.length - SUFFIX_LENGTH); at < form.length; at++) {
        for (const accented of ACCENTS[language].match(/\S+/g) ?? []) {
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
