import { dialectOf, type Searched } from './dialect.ts';
import { SoftboolError } from '../problems.ts';
import { parseQuery } from './parse.ts';
import { printWord } from './print.ts';

export const treeOf = (collection: Searched, query: string) => parseQuery(query, dialectOf(collection)).tree;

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
export function termOfWord(collection: Searched, word: string) {
  const tree = unlessRefused(() => treeOf(collection, printWord(word)));
  return tree?.kind === 'term' && tree.words.text === word ? tree : undefined;
}
