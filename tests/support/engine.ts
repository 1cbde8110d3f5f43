import { indexDocuments } from '../../src/engine/indexing/build-index.ts';
import { search } from '../../src/engine/search.ts';
import { LANGUAGES } from '../../src/engine/text/languages.ts';
import { loadStemmer } from '../../src/engine/text/stemmers.ts';

await Promise.all(LANGUAGES.map(loadStemmer));

export const indexTexts = (texts, analysis = {}) =>
  indexDocuments(
    texts.map((text, i) => ({ id: `d${i + 1}`, text })),
    analysis,
  );

export const matches = (index, query) => search(index, query, { model: 'boolean' }).hits.map(({ id }) => id);

/** The score of one document that has these weights. */
export const scoreOf = (weights, query, options = {}) =>
  search(indexDocuments([{ id: 'd', weights }]), query, options).hits[0]?.score ?? 0;

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Expected an error, and none was thrown.');
}
