import { ZONES } from '../collection.ts';
import { addAll, bitSet, membersOf } from '../bit-set.ts';
import type { Term, Words } from '../query/tree.ts';
import type { Index } from './build-index.ts';
import { postingsOf, sumByDocument, type Postings } from './invert.ts';
import type { Prefix } from './prefixes.ts';
import { FIELDS } from './stream.ts';

/** What one word of a query matches: every form of its terms or, if it is truncated, only the given forms. */
interface WordMatch {
  terms: number[];
  forms?: Prefix;
}

/** A query term, looked up in the vocabulary. */
export interface Matcher {
  /** Equal for terms that are the same after analysis, such as owl and owls. */
  key: string;
  words: WordMatch[];
  near: { distance: number; words: WordMatch[] } | undefined;
  zone: number | undefined;
}

function lookUp({ vocabulary, kind }: Index, { forms, truncated }: Words) {
  const words = forms.map((form, i): WordMatch => {
    if (kind !== 'text') return { terms: vocabulary.termsOfLabel(form) };
    if (!truncated || i < forms.length - 1) return { terms: vocabulary.termsOfWord(form) };
    const prefix = vocabulary.prefix(form);
    return { terms: [...new Set(prefix.forms.map((id) => vocabulary.termOfForm[id]!))], forms: prefix };
  });
  let key = '';
  words.forEach(({ terms, forms: prefix }, i) => {
    if (prefix) key += `${forms[i]}* `;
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

function accepts({ terms, forms }: WordMatch, form: number, termOfForm: Uint32Array) {
  if (forms) return forms.places[form]! >= forms.first && forms.places[form]! < forms.end;
  return terms.length === 1 ? termOfForm[form] === terms[0] : terms.includes(termOfForm[form]!);
}

/** The positions in a field at which the words follow one another. */
function phraseStarts(
  { stream: { tokens, fieldStarts }, vocabulary: { termOfForm } }: Index,
  words: WordMatch[],
  field: number,
) {
  const starts: number[] = [];
  const first = words[0]!;
  const last = fieldStarts[field + 1]! - words.length;
  for (let start = fieldStarts[field]!; start <= last; start++) {
    if (!accepts(first, tokens[start]!, termOfForm)) continue;
    let matched = 1;
    while (matched < words.length && accepts(words[matched]!, tokens[start + matched]!, termOfForm))
      matched++;
    if (matched === words.length) starts.push(start);
  }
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

function postingsOfMatcher(index: Index, matcher: Matcher): Postings {
  const { words, near, zone } = matcher;
  const { terms, forms } = words[0]!;
  const isIndexTerm = words.length === 1 && terms.length === 1 && !forms && !near && zone === undefined;
  if (isIndexTerm) return postingsOf(index.inverted, terms[0]!);
  const distinct = new Map([...words, ...(near?.words ?? [])].map((word) => [word.terms.join(), word]));
  const fields: number[] = [];
  for (const field of candidateFields(index, [...distinct.values()]))
    for (let left = occurrences(index, matcher, field).length; left > 0; left--) fields.push(field);
  return { fields: new Int32Array(fields), amounts: undefined };
}

/** The documents that hold a term, ascending, and its count f in each, with the zones weighted. */
export const frequencies = (index: Index, matcher: Matcher, zoneWeights: number[]) =>
  sumByDocument(postingsOfMatcher(index, matcher), zoneWeights);
