import { bitSet } from '../bit-set.ts';
import { addHolders, countDocuments, type Postings, type TermPostings } from './postings.ts';
import { documentOfField, type TokenStream } from './stream.ts';
import type { Vocabulary } from './vocabulary.ts';

/** All postings end to end: term t has those from starts[t] up to starts[t + 1]. */
export interface InvertedFile extends Postings {
  starts: Uint32Array;
  /** How many documents hold each term. */
  df: Uint32Array;
  /** For each of the commonest terms, the documents that hold it, as a bit set. */
  holders: Map<number, Int32Array>;
}

/** A common term is in more than this share of the documents. */
const COMMON = 1 / 8;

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
