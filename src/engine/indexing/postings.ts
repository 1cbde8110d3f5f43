import { add } from '../bit-set.ts';
import { leapTo } from '../lower-bound.ts';
import { float64s, int32s } from '../scratch.ts';
import { documentOfField, FIELDS } from './stream.ts';

/** The field of each occurrence of a term, ascending. A field that holds it twice is listed twice. */
export interface Postings {
  fields: Int32Array;
  /** What each counts for, where that is not 1. */
  amounts: Float64Array | undefined;
}

export interface TermPostings extends Postings {
  df: number;
  holders: Int32Array | undefined;
}

/** 1 if the second is larger, else 0. No branch on a token could be predicted, so the loops add this instead. */
const rises = (before: number, after: number) => (before - after) >>> 31;

export function countDocuments(fields: Int32Array, from: number, to: number) {
  let count = 0;
  for (let i = from, last = -1; i < to; i++) {
    const document = documentOfField(fields[i]!);
    count += rises(last, document);
    last = document;
  }
  return count;
}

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
