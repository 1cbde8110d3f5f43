import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readFiles } from '../../../dist/lib/index.js';
import { corpusPath } from '../../support/corpus-file.mjs';

const inData = (path) => () => join(process.env.SOFTBOOL_DATA, path);

const PATHS = {
  cacm: inData('cacm/cacm.all'),
  cisi: inData('cisi/CISI.ALL'),
  npl: inData('npl/doc-text.trec'),
  gcide: corpusPath,
};

/** Every engine gets the same single field. */
export async function documentsOf(corpus, copies = 1) {
  const path = PATHS[corpus]();
  const { documents } = await readFiles([{ name: basename(path), bytes: readFileSync(path) }]);
  const texts = documents.map(({ title, abstract, text }) =>
    [title, abstract, text].filter(Boolean).join(' '),
  );
  // Through JSON, so that each text is a flat string of its own before any engine is weighed.
  return JSON.parse(
    JSON.stringify(
      Array(copies)
        .fill(texts)
        .flat()
        .map((text, id) => ({ id: String(id), text })),
    ),
  );
}

export const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Draws words as they occur together: from one document. With `rarerThan`, only words in a smaller share of the documents. */
export function wordSampler(documents, seed) {
  const df = new Map();
  for (const { text } of documents)
    for (const word of new Set(wordsOf(text))) df.set(word, (df.get(word) ?? 0) + 1);
  const random = (below) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * below);
  return (size, rarerThan = Infinity) => {
    for (;;) {
      const words = [...new Set(wordsOf(documents[random(documents.length)].text))].filter(
        (word) =>
          /^[a-z]+$/.test(word) &&
          !['and', 'or', 'not'].includes(word) &&
          df.get(word) < rarerThan * documents.length,
      );
      if (words.length >= size)
        return Array.from({ length: size }, () => words.splice(random(words.length), 1)[0]);
    }
  };
}

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
