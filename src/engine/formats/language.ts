import { type Document, type Topic, ZONES, cellsOf, isText } from '../collection.ts';
import { DEFAULT_ANALYSIS, LANGUAGES, type Language } from '../text/languages.ts';
import { stopWordsOf } from '../text/stop-words.ts';
import { tokenise } from '../text/tokens.ts';
import { shareOf } from './lines.ts';

const SAMPLED = 100;

const wordsOf = (document: Document) =>
  (isText(document) ? ZONES.map((zone) => document[zone] ?? '') : Object.keys(cellsOf(document))).join(' ');

/** The language whose common words are most frequent, in a sample spread over the collection. */
export function proposeLanguage(documents: Document[], topics: Topic[]): Language {
  const step = Math.ceil(documents.length / SAMPLED);
  const texts = documents.filter((_, position) => position % step === 0).map(wordsOf);
  const sample = texts.length > 0 ? texts : topics.slice(0, SAMPLED).map(({ text = '' }) => text);
  const words = sample
    .flatMap((text) => tokenise(text.slice(0, 1000)))
    .map(({ form }) => form)
    .filter((form) => /^\p{L}{2}/u.test(form));
  if (shareOf(words, (word) => /\p{Script=Cyrillic}/u.test(word)) > 0.4) return 'ru';

  // Running text is full of common words. A few, as in a list of terms, are chance.
  let best = { language: DEFAULT_ANALYSIS.language, share: 0.15 };
  for (const language of LANGUAGES) {
    const common = stopWordsOf(language);
    const share = shareOf(words, (word) => common.has(word));
    if (share > best.share && share * words.length > 1.5) best = { language, share };
  }
  return best.language;
}
