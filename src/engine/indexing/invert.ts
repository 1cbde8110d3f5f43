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
}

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

function documentFrequencies(starts: Uint32Array, fields: Int32Array) {
  const df = new Uint32Array(starts.length - 1);
  for (let term = 0; term < df.length; term++) {
    let count = 0;
    for (let i = starts[term]!, end = starts[term + 1]!, last = -1; i < end; i++) {
      const document = documentOfField(fields[i]!);
      count += rises(last, document);
      last = document;
    }
    df[term] = count;
  }
  return df;
}

/** A counting sort of the token stream by term. */
export function invert(stream: TokenStream, vocabulary: Vocabulary): InvertedFile {
  const starts = startsOf(stream, vocabulary);
  const { fields, amounts } = sortByTerm(stream, vocabulary.termOfForm, starts.slice());
  return { fields, amounts, starts, df: documentFrequencies(starts, fields) };
}

export const postingsOf = ({ starts, fields, amounts }: InvertedFile, term: number): Postings => ({
  fields: fields.subarray(starts[term], starts[term + 1]),
  amounts: amounts?.subarray(starts[term], starts[term + 1]),
});

/** Postings by document: its occurrences are added up, each times its zone's weight. */
export function sumByDocument({ fields, amounts }: Postings, zoneWeights: number[]) {
  const documents = int32s(fields.length);
  const f = float64s(fields.length);
  let at = -1;
  for (let i = 0, last = -1; i < fields.length; i++) {
    const document = documentOfField(fields[i]!);
    at += rises(last, document);
    documents[at] = last = document;
    f[at]! += amounts ? amounts[i]! : zoneWeights[fields[i]! - document * FIELDS]!;
  }
  return { documents: documents.subarray(0, at + 1), f: f.subarray(0, at + 1) };
}
