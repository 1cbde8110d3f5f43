import { ZONES } from '../collection.ts';
import type { Term, Words } from '../query/tree.ts';
import type { Index } from './build-index.ts';
import { postingsOf, type Postings } from './invert.ts';
import { documentOfField, FIELDS } from './stream.ts';

/** What one word of a query matches: every form of its terms or, if it is truncated, only the given forms. */
interface WordMatch {
  terms: number[];
  forms?: Set<number>;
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
    const matching = vocabulary.formsStartingWith(form);
    return {
      terms: [...new Set(matching.map((id) => vocabulary.termOfForm[id]!))],
      forms: new Set(matching),
    };
  });
  const keys = words.map((word, i) =>
    word.forms ? `${forms[i]}*` : word.terms.join() || `?${vocabulary.analyser.termOf(forms[i]!)}`,
  );
  return { words, key: keys.join(' ') };
}

export function matcherOf(index: Index, { words, near, zone }: Term): Matcher {
  const left = lookUp(index, words);
  const right = near && { distance: near.distance, ...lookUp(index, near.words) };
  return {
    key: [zone, left.key, right?.distance, right?.key].join('|'),
    words: left.words,
    near: right,
    zone: zone && ZONES.indexOf(zone),
  };
}

/** The positions in a field at which the words follow one another. */
function phraseStarts({ stream, vocabulary }: Index, words: WordMatch[], field: number) {
  const starts: number[] = [];
  const last = stream.fieldStarts[field + 1]! - words.length;
  for (let start = stream.fieldStarts[field]!; start <= last; start++) {
    let matched = 0;
    for (; matched < words.length; matched++) {
      const { terms, forms } = words[matched]!;
      const form = stream.tokens[start + matched]!;
      if (!(forms ? forms.has(form) : terms.includes(vocabulary.termOfForm[form]!))) break;
    }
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

/** The ascending fields that hold the rarest of the words; only these can match. */
function candidateFields({ inverted }: Index, words: WordMatch[]) {
  const sizes = words.map(({ terms }) =>
    terms.reduce((sum, t) => sum + inverted.starts[t + 1]! - inverted.starts[t]!, 0),
  );
  const size = Math.min(...sizes);
  const fields = new Uint32Array(size);
  let filled = 0;
  for (const term of words[sizes.indexOf(size)]!.terms) {
    const postings = postingsOf(inverted, term).fields;
    fields.set(postings, filled);
    filled += postings.length;
  }
  return fields.sort().filter((field, i) => field !== fields[i - 1]);
}

function postingsOfMatcher(index: Index, matcher: Matcher): Postings {
  const { words, near, zone } = matcher;
  const { terms, forms } = words[0]!;
  const isIndexTerm = words.length === 1 && terms.length === 1 && !forms && !near && zone === undefined;
  if (isIndexTerm) return postingsOf(index.inverted, terms[0]!);
  const fields = candidateFields(index, [...words, ...(near?.words ?? [])]);
  const counts = new Float64Array(fields.length);
  fields.forEach((field, i) => (counts[i] = occurrences(index, matcher, field).length));
  return { fields, counts };
}

/** The documents that hold a term, ascending, and its count f in each, with the zones weighted. */
export function frequencies(index: Index, matcher: Matcher, zoneWeights: number[]) {
  const { fields, counts } = postingsOfMatcher(index, matcher);
  const documents = new Int32Array(fields.length);
  const f = new Float64Array(fields.length);
  let df = 0;
  for (let i = 0; i < fields.length; i++) {
    if (counts[i] === 0) continue;
    const document = documentOfField(fields[i]!);
    if (df === 0 || documents[df - 1] !== document) documents[df++] = document;
    f[df - 1]! += counts[i]! * zoneWeights[fields[i]! - document * FIELDS]!;
  }
  return { documents: documents.subarray(0, df), f: f.subarray(0, df) };
}
