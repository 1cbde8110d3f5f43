import type { Index } from '../indexing/build-index.ts';
import { dialectOf } from '../query/dialect.ts';
import { SoftboolError } from '../problems.ts';
import { parseQuery } from '../query/parse.ts';
import { printWord } from '../query/print.ts';

export const treeOf = (index: Index, query: string) => parseQuery(query, dialectOf(index)).tree;

/** For queries that we write ourselves: nothing, instead of an error, if the query language refuses one. */
export function unlessRefused<Result>(read: () => Result) {
  try {
    return read();
  } catch (error) {
    if (error instanceof SoftboolError) return undefined;
    throw error;
  }
}

/** A word of the index as a query term. A matrix label with a quotation mark in it cannot be typed. */
export function termOfWord(index: Index, word: string) {
  const tree = unlessRefused(() => treeOf(index, printWord(word)));
  return tree?.kind === 'term' && tree.words.text === word ? tree : undefined;
}
