import { float64s, int32s } from '../scratch.ts';
import { documentOfField, FIELDS, type TokenStream } from './stream.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The fields that hold a term, ascending, and how often each holds it. */
export interface Postings {
  fields: Int32Array;
  counts: Uint16Array | Float64Array;
}

/** All postings end to end: term t has those from starts[t] up to starts[t + 1]. */
export interface InvertedFile extends Postings {
  starts: Uint32Array;
  /** How many documents hold each term. */
  df: Uint32Array;
}

// The loops over the tokens have no branch that depends on a token, since none could be predicted.
// Their state is two numbers a term, side by side: its last field, and the place of its last posting.

/** 1 if the second is larger, else 0. */
const rises = (before: number, after: number) => (before - after) >>> 31;

function countPostings({ tokens, fieldStarts }: TokenStream, termOfForm: Uint32Array, state: Int32Array) {
  for (let field = 0; field < fieldStarts.length - 1; field++) {
    for (let position = fieldStarts[field]!, end = fieldStarts[field + 1]!; position < end; position++) {
      const at = termOfForm[tokens[position]!]! * 2;
      state[at + 1]! += rises(state[at]!, field);
      state[at] = field;
    }
  }
}

function fillPostings(stream: TokenStream, termOfForm: Uint32Array, state: Int32Array, postings: Postings) {
  const { tokens, fieldStarts, amounts } = stream;
  const { fields, counts } = postings;
  for (let field = 0; field < fieldStarts.length - 1; field++) {
    for (let position = fieldStarts[field]!, end = fieldStarts[field + 1]!; position < end; position++) {
      const at = termOfForm[tokens[position]!]! * 2;
      const posting = (state[at + 1]! += rises(state[at]!, field));
      state[at] = fields[posting] = field;
      counts[posting]! += amounts ? amounts[position]! : 1;
    }
  }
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

function longestField(fieldStarts: Uint32Array) {
  let longest = 0;
  for (let i = 1; i < fieldStarts.length; i++)
    longest = Math.max(longest, fieldStarts[i]! - fieldStarts[i - 1]!);
  return longest;
}

/** A counting sort of the token stream by term: one pass sizes the lists, and one fills them. */
export function invert(stream: TokenStream, { termOfForm, terms }: Vocabulary): InvertedFile {
  const state = new Int32Array(terms.length * 2).fill(-1);
  countPostings(stream, termOfForm, state);
  const starts = new Uint32Array(terms.length + 1);
  for (let term = 0; term < terms.length; term++) {
    starts[term + 1] = starts[term]! + state[term * 2 + 1]! + 1;
    state[term * 2] = -1;
    state[term * 2 + 1] = starts[term]! - 1;
  }

  const size = starts[terms.length]!;
  const Counts = stream.amounts || longestField(stream.fieldStarts) > 0xffff ? Float64Array : Uint16Array;
  const postings = { fields: new Int32Array(size), counts: new Counts(size) };
  fillPostings(stream, termOfForm, state, postings);
  return { ...postings, starts, df: documentFrequencies(starts, postings.fields) };
}

export const postingsOf = ({ starts, fields, counts }: InvertedFile, term: number): Postings => ({
  fields: fields.subarray(starts[term], starts[term + 1]),
  counts: counts.subarray(starts[term], starts[term + 1]),
});

/** Postings by document: the counts of its fields are added up, each times its zone's weight. */
export function sumByDocument({ fields, counts }: Postings, zoneWeights: number[]) {
  const documents = int32s(fields.length);
  const f = float64s(fields.length);
  let df = 0;
  for (let i = 0; i < fields.length; i++) {
    if (counts[i] === 0) continue;
    const document = documentOfField(fields[i]!);
    if (df === 0 || documents[df - 1] !== document) documents[df++] = document;
    f[df - 1]! += counts[i]! * zoneWeights[fields[i]! - document * FIELDS]!;
  }
  return { documents: documents.subarray(0, df), f: f.subarray(0, df) };
}
