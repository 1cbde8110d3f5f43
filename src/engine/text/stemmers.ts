import porter2 from 'porter2';
import type { Language } from './languages.ts';

const ALGORITHMS: Record<Language, string> = {
  en: 'english',
  ru: 'russian',
  ca: 'catalan',
  es: 'spanish',
  fr: 'french',
  de: 'german',
  it: 'italian',
  pt: 'portuguese',
  nl: 'dutch',
  sv: 'swedish',
};

// porter2 is Snowball's English stemmer too, and far smaller and faster than the package that has them all.
const loaded = new Map<Language, { stem: (word: string) => string }>([['en', porter2]]);

export async function loadStemmer(language: Language) {
  if (loaded.has(language)) return;
  const { default: snowball } = await import('snowball-stemmers');
  loaded.set(language, snowball.newStemmer(ALGORITHMS[language]));
}

export function stemmerOf(language: Language) {
  const stemmer = loaded.get(language);
  if (!stemmer) throw new Error(`loadStemmer('${language}') must come first.`);
  return stemmer;
}
