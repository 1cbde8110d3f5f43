import { add, bitSet } from '../bit-set.ts';
import { leapTo } from '../lower-bound.ts';
import { float64s, int32s } from '../scratch.ts';
import { documentOfField, FIELDS, type TokenStream } from './stream.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The field of each occurrence of a term, ascending. A field that holds it twice is listed twice. */
export interface Postings {
  fields: Int32Array;
  /** What each counts for, where that is not 1. */
  amounts: Float64Array | undefined;
}

/** All postings end to end: term t has those from starts[t] up to starts[t + 1]. */
export interface InvertedFile extends Postings {
  starts: Uint32Array;
  /** How many documents hold each term. */
  df: Uint32Array;
  /** For each of the commonest terms, the documents that hold it, as a bit set. */
  holders: Map<number, Int32Array>;
}

export interface TermPostings extends Postings {
  df: number;
  holders: Int32Array | undefined;
}

/** A common term is in more than this share of the documents. */
const COMMON = 1 / 8;

/** 1 if the second is larger, else 0. No branch on a token could be predicted, so the loops add this instead. */
const rises = (before: number, after: number) => (before - after) >>> 31;

/** How often each form occurs. */
export function formCounts({ tokens }: TokenStream, forms: number) {
  const counts = new Uint32Array(forms);
  for (let position = 0; position < tokens.length; position++) counts[tokens[position]!]!++;
  return counts;
}

function startsOf(stream: TokenStream, { termOfForm, terms }: Vocabulary) {
  const counts = formCounts(stream, termOfForm.length);
  const starts = new Uint32Array(terms.length + 1);
  for (let form = 0; form < counts.length; form++) starts[termOfForm[form]! + 1]! += counts[form]!;
  for (let term = 0; term < terms.length; term++) starts[term + 1]! += starts[term]!;
  return starts;
}

function sortByTerm(
  { tokens, fieldStarts, amounts }: TokenStream,
  termOfForm: Uint32Array,
  next: Uint32Array,
) {
  const fields = new Int32Array(tokens.length);
  const sorted = amounts && new Float64Array(tokens.length);
  for (let field = 0; field < fieldStarts.length - 1; field++) {
    for (let position = fieldStarts[field]!, end = fieldStarts[field + 1]!; position < end; position++) {
      const posting = next[termOfForm[tokens[position]!]!]!++;
      fields[posting] = field;
      if (sorted) sorted[posting] = amounts[position]!;
    }
  }
  return { fields, amounts: sorted };
}

function countDocuments(fields: Int32Array, from: number, to: number) {
  let count = 0;
  for (let i = from, last = -1; i < to; i++) {
    const document = documentOfField(fields[i]!);
    count += rises(last, document);
    last = document;
  }
  return count;
}

/** A counting sort of the token stream by term. */
export function invert(stream: TokenStream, vocabulary: Vocabulary): InvertedFile {
  const size = documentOfField(stream.fieldStarts.length - 1);
  const starts = startsOf(stream, vocabulary);
  const { fields, amounts } = sortByTerm(stream, vocabulary.termOfForm, starts.slice());
  const df = new Uint32Array(starts.length - 1);
  const inverted = { fields, amounts, starts, df, holders: new Map<number, Int32Array>() };
  for (let term = 0; term < df.length; term++) {
    df[term] = countDocuments(fields, starts[term]!, starts[term + 1]!);
    if (df[term]! > COMMON * size)
      inverted.holders.set(term, addHolders(bitSet(size), postingsOf(inverted, term)));
  }
  return inverted;
}

export const postingsOf = (
  { starts, fields, amounts, df, holders }: InvertedFile,
  term: number,
): TermPostings => ({
  fields: fields.subarray(starts[term], starts[term + 1]),
  amounts: amounts?.subarray(starts[term], starts[term + 1]),
  df: df[term]!,
  holders: holders.get(term),
});

/** For a phrase or the like, which has no postings of its own. */
export const postingsIn = (fields: Int32Array): TermPostings => ({
  fields,
  amounts: undefined,
  df: countDocuments(fields, 0, fields.length),
  holders: undefined,
});

/** Adds the documents that hold a term to a bit set. */
export function addHolders(bits: Int32Array, { fields, holders }: TermPostings) {
  if (holders) for (let word = 0; word < bits.length; word++) bits[word]! |= holders[word]!;
  else for (let i = 0; i < fields.length; i++) add(bits, documentOfField(fields[i]!));
  return bits;
}

/** What a posting adds to its document's count. */
const amountAt = ({ fields, amounts }: Postings, i: number, document: number, zoneWeights: number[]) =>
  amounts ? amounts[i]! : zoneWeights[fields[i]! - document * FIELDS]!;

/** Postings by document: its occurrences are added up, each times its zone's weight. */
export function sumByDocument(postings: TermPostings, zoneWeights: number[]) {
  const { fields, df } = postings;
  const documents = int32s(df);
  const f = float64s(df);
  for (let i = 0, at = -1, last = -1; i < fields.length; i++) {
    const document = documentOfField(fields[i]!);
    at += rises(last, document);
    documents[at] = last = document;
    f[at]! += amountAt(postings, i, document, zoneWeights);
  }
  return { documents, f };
}

/** The same for only some documents, which are ascending. It leaps over the postings of the others. */
export function sumAmong(postings: TermPostings, zoneWeights: number[], among: Int32Array) {
  const { fields } = postings;
  const documents = int32s(among.length);
  const f = float64s(among.length);
  let count = 0;
  for (let next = 0, i = 0; next < among.length; next++) {
    const document = among[next]!;
    const first = (i = leapTo(fields, document * FIELDS, i));
    for (; i < fields.length && fields[i]! < (document + 1) * FIELDS; i++)
      f[count]! += amountAt(postings, i, document, zoneWeights);
    if (i > first) documents[count++] = document;
  }
  return { documents: documents.subarray(0, count), f: f.subarray(0, count) };
}
