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

/** A counting sort of the token stream by term: one pass sizes the lists, and one fills them. */
export function invert({ tokens, fieldStarts, amounts }: TokenStream, vocabulary: Vocabulary): InvertedFile {
  const { termOfForm, terms } = vocabulary;
  const starts = new Uint32Array(terms.length + 1);
  const df = new Uint32Array(terms.length);
  const lastField = new Int32Array(terms.length).fill(-1);
  let longestField = 0;

  for (let field = 0; field < fieldStarts.length - 1; field++) {
    const end = fieldStarts[field + 1]!;
    longestField = Math.max(longestField, end - fieldStarts[field]!);
    for (let position = fieldStarts[field]!; position < end; position++) {
      const term = termOfForm[tokens[position]!]!;
      const last = lastField[term]!;
      if (last === field) continue;
      if (last < 0 || documentOfField(last) !== documentOfField(field)) df[term]!++;
      starts[term + 1]!++;
      lastField[term] = field;
    }
  }
  for (let term = 0; term < terms.length; term++) starts[term + 1]! += starts[term]!;

  const size = starts[terms.length]!;
  const fields = new Int32Array(size);
  const counts = amounts || longestField > 0xffff ? new Float64Array(size) : new Uint16Array(size);
  const next = starts.slice();
  lastField.fill(-1);
  for (let field = 0; field < fieldStarts.length - 1; field++) {
    for (let position = fieldStarts[field]!, end = fieldStarts[field + 1]!; position < end; position++) {
      const term = termOfForm[tokens[position]!]!;
      if (lastField[term] !== field) fields[next[term]!++] = lastField[term] = field;
      counts[next[term]! - 1]! += amounts ? amounts[position]! : 1;
    }
  }
  return { starts, fields, counts, df };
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
