// Each engine with like analysis: lower-cased runs of letters and digits, no stems, no stop words.
// An engine builds its index and returns a function from words to { top, total } for their OR.
import { create, insertMultiple, search as searchOrama } from '@orama/orama';
import { Index } from 'flexsearch';
import lunr from 'lunr';
import MiniSearch from 'minisearch';
import { buildIndex, search } from '../../../dist/lib/index.js';
import { wordsOf } from './corpora.mjs';

const TOP = 20;
const cut = (results) => ({ top: results.slice(0, TOP), total: results.length });

const softbool = (stemming) => async (documents) => {
  const index = await buildIndex(documents, { stemming, stopWords: false });
  // Whatever the first search still has to prepare counts as building.
  search(index, 'a', { limit: TOP });
  return (words) => {
    const { hits, total } = search(index, words.join(' OR '), { model: 'pnorm', p: 2, limit: TOP });
    return { top: hits, total };
  };
};

const flexSearch = (withTotal) => (documents) => {
  const index = new Index({ tokenize: 'strict', encode: wordsOf });
  documents.forEach(({ text }, number) => index.add(number, text));
  // It has no count of its own, so the total takes the whole list.
  return (words) =>
    cut(index.search(words.join(' '), { suggest: true, limit: withTotal ? documents.length : TOP }));
};

export const ENGINES = {
  Softbool: softbool(false),
  'Softbool, stemming': softbool(true),
  FlexSearch: flexSearch(true),
  'FlexSearch, no total': flexSearch(false),
  MiniSearch(documents) {
    const index = new MiniSearch({ fields: ['text'], tokenize: wordsOf, processTerm: (term) => term });
    index.addAll(documents);
    return (words) => cut(index.search(words.join(' ')));
  },
  async Orama(documents) {
    const tokenizer = { language: 'english', normalizationCache: new Map(), tokenize: wordsOf };
    const index = create({ schema: { text: 'string' }, sort: { enabled: false }, components: { tokenizer } });
    await insertMultiple(index, documents);
    return (words) => {
      const { hits, count } = searchOrama(index, { term: words.join(' '), limit: TOP, threshold: 1 });
      return { top: hits, total: count };
    };
  },
  lunr(documents) {
    const builder = new lunr.Builder();
    builder.field('text', { extractor: ({ text }) => wordsOf(text) });
    for (const document of documents) builder.add(document);
    const index = builder.build();
    return (words) => cut(index.query((query) => query.term(words)));
  },
};
