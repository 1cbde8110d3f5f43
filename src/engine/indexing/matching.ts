import { ZONES } from '../collection.ts';
import { addAll, bitSet, membersOf } from '../bit-set.ts';
import type { Term, Words } from '../query/tree.ts';
import type { Index } from './build-index.ts';
import { postingsOf } from './invert.ts';
import { postingsIn } from './postings.ts';
import { FIELDS, type TokenStream } from './stream.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What one word of a query matches: every form of its terms or, if it is truncated, only the forms that start so. */
interface WordMatch {
  terms: number[];
  truncated: boolean;
  /** By form: its term, or its alphabetical place. One comparison with `first` and `end` rules out most forms. */
  keys: Uint32Array;
  first: number;
  end: number;
}

/** A query term, looked up in the vocabulary. */
export interface Matcher {
  /** Equal for terms that are the same after analysis, such as owl and owls. */
  key: string;
  words: WordMatch[];
  near: { distance: number; words: WordMatch[] } | undefined;
  zone: number | undefined;
}

/** The terms are ascending. */
const ofTerms = ({ termOfForm }: Vocabulary, terms: number[]): WordMatch => ({
  terms,
  truncated: false,
  keys: termOfForm,
  first: terms[0] ?? 0,
  end: (terms.at(-1) ?? -1) + 1,
});

function ofPrefix(vocabulary: Vocabulary, typed: string): WordMatch {
  const { forms, places, first, end } = vocabulary.prefix(typed);
  const terms = [...new Set(forms.map((form) => vocabulary.termOfForm[form]!))];
  return { terms, truncated: true, keys: places, first, end };
}

function lookUp({ vocabulary, kind }: Index, { forms, truncated }: Words) {
  const words = forms.map((form, i) => {
    if (kind !== 'text') return ofTerms(vocabulary, vocabulary.termsOfLabel(form));
    if (truncated && i === forms.length - 1) return ofPrefix(vocabulary, form);
    return ofTerms(vocabulary, vocabulary.termsOfWord(form));
  });
  let key = '';
  words.forEach(({ terms, truncated }, i) => {
    if (truncated) key += `${forms[i]}* `;
    else if (terms.length === 0) key += `?${vocabulary.analyser.termOf(forms[i]!)} `;
    else key += `${terms.length === 1 ? terms[0] : terms.join()} `;
  });
  return { words, key };
}

export function matcherOf(index: Index, { words, near, zone }: Term): Matcher {
  const left = lookUp(index, words);
  const right = near && { distance: near.distance, ...lookUp(index, near.words) };
  return {
    key: zone || right ? [zone, left.key, right?.distance, right?.key].join('|') : left.key,
    words: left.words,
    near: right,
    zone: zone && ZONES.indexOf(zone),
  };
}

/** Matches one term of the dictionary, whatever words give it. */
export const termMatcher = ({ vocabulary }: Index, term: number): Matcher => ({
  key: `${term} `,
  words: [ofTerms(vocabulary, [term])],
  near: undefined,
  zone: undefined,
});

/** The one term of the dictionary that it matches; none for a phrase or the like. */
export function indexTermOf({ words, near, zone }: Matcher) {
  const { terms, truncated } = words[0]!;
  const isPlain = words.length === 1 && terms.length === 1 && !truncated && !near && zone === undefined;
  return isPlain ? terms[0] : undefined;
}

const isWithin = (key: number, first: number, end: number) => (key - first) >>> 0 < end - first;

const accepts = ({ terms, truncated, keys, first, end }: WordMatch, form: number) =>
  isWithin(keys[form]!, first, end) && (truncated || terms.length === 1 || terms.includes(keys[form]!));

/** The first position in a field, at `from` or later, at which the words follow one another; otherwise -1. */
function nextStart(
  { tokens, fieldStarts }: TokenStream,
  words: WordMatch[],
  field: number,
  from = fieldStarts[field]!,
) {
  const { keys, first, end } = words[0]!;
  for (let start = from, last = fieldStarts[field + 1]! - words.length; start <= last; start++) {
    if (!isWithin(keys[tokens[start]!]!, first, end)) continue;
    let matched = 0;
    while (matched < words.length && accepts(words[matched]!, tokens[start + matched]!)) matched++;
    if (matched === words.length) return start;
  }
  return -1;
}

function phraseStarts({ stream }: Index, words: WordMatch[], field: number) {
  const starts: number[] = [];
  for (let at = nextStart(stream, words, field); at >= 0; at = nextStart(stream, words, field, at + 1))
    starts.push(at);
  return starts;
}

/** Those of `own` that have one of `other` within the distance, on either side and not overlapping. */
function nearStarts(
  own: number[],
  ownLength: number,
  other: number[],
  otherLength: number,
  distance: number,
) {
  let [before, after] = [0, 0];
  return own.filter((start) => {
    while (before < other.length && other[before]! + otherLength - 1 < start - distance) before++;
    while (after < other.length && other[after]! < start + ownLength) after++;
    return (
      (other[before] ?? Infinity) + otherLength <= start ||
      (other[after] ?? Infinity) < start + ownLength + distance
    );
  });
}

/** The positions in a field at which a term occurs. NEAR occurs where its left side does. */
export function occurrences(index: Index, { words, near, zone }: Matcher, field: number) {
  if (zone !== undefined && field % FIELDS !== zone) return [];
  const starts = phraseStarts(index, words, field);
  if (!near || starts.length === 0) return starts;
  return nearStarts(
    starts,
    words.length,
    phraseStarts(index, near.words, field),
    near.words.length,
    near.distance,
  );
}

/** The ascending fields that hold every one of the words; only these can match. */
function candidateFields({ inverted, stream }: Index, words: WordMatch[]) {
  const [shared, ...others] = words.map(({ terms }) => {
    const bits = bitSet(stream.fieldStarts.length);
    for (const term of terms) addAll(bits, postingsOf(inverted, term).fields);
    return bits;
  });
  for (const bits of others) for (let i = 0; i < bits.length; i++) shared![i]! &= bits[i]!;
  return membersOf(shared!);
}

export function postingsOfMatcher(index: Index, matcher: Matcher) {
  const term = indexTermOf(matcher);
  if (term !== undefined) return postingsOf(index.inverted, term);
  const { words, near } = matcher;
  const distinct = new Map([...words, ...(near?.words ?? [])].map((word) => [word.terms.join(), word]));
  const fields: number[] = [];
  for (const field of candidateFields(index, [...distinct.values()]))
    for (let left = occurrences(index, matcher, field).length; left > 0; left--) fields.push(field);
  return postingsIn(new Int32Array(fields));
}
