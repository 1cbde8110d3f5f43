import { recentResultsOf } from '../memo.ts';
import { normaliseLabel, unaccent } from '../text/normalise.ts';
import type { Index } from './build-index.ts';
import type { TermOrder } from './term-orders.ts';

const recentOrders = recentResultsOf<Uint32Array>(4);
const recentSearches = recentResultsOf<Uint32Array>(2);
const recentStops = recentResultsOf<Uint8Array>(1);

/** Terms with the same df stay in alphabetical order. */
function sortedTerms(index: Index, order: TermOrder): Uint32Array {
  return recentOrders(index, order, () => {
    const { terms } = index.vocabulary;
    const { df } = index.inverted;
    if (order === 'az')
      return Uint32Array.from([...terms.keys()].sort((a, b) => (terms[a]! < terms[b]! ? -1 : 1)));
    const alphabetical = sortedTerms(index, 'az');
    if (order === 'za') return alphabetical.toReversed();
    const sign = order === 'rare' ? 1 : -1;
    return Uint32Array.from([...alphabetical].sort((a, b) => sign * (df[a]! - df[b]!)));
  });
}

/** The terms in order. A search keeps those that start with it, or that come from a word that does. */
export function dictionaryOf(index: Index, order: TermOrder, search: string) {
  const wanted = normaliseLabel(search).replace(/\*$/, '');
  if (wanted === '') return sortedTerms(index, order);
  return recentSearches(index, `${order} ${wanted}`, () => {
    const { vocabulary } = index;
    const bare = unaccent(wanted);
    const found = new Uint8Array(vocabulary.terms.length);
    for (const form of vocabulary.prefix(wanted).forms) found[vocabulary.termOfForm[form]!] = 1;
    for (const term of vocabulary.termsOfWord(wanted)) found[term] = 1;
    return sortedTerms(index, order).filter(
      (term) => found[term] || vocabulary.terms[term]!.startsWith(bare),
    );
  });
}

/** For each term, 1 if a stop word gives it, though other words may too: "it" also comes from "its". */
export const stopTerms = (index: Index) =>
  recentStops(index, '', () => {
    const { terms, termOfForm, isStopForm } = index.vocabulary;
    const flags = new Uint8Array(terms.length);
    termOfForm.forEach((term, form) => (flags[term]! |= isStopForm[form]!));
    return flags;
  });

/** The words that give each of some terms, in the order in which the collection first uses them. */
export function formsOfTerms({ vocabulary }: Index, terms: number[]) {
  const found = new Map(terms.map((term) => [term, [] as string[]]));
  vocabulary.termOfForm.forEach((term, form) => found.get(term)?.push(vocabulary.forms[form]!));
  return found;
}
