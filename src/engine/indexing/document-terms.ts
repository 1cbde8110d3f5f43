import type { Index } from './build-index.ts';
import { FIELDS } from './stream.ts';

/** One document's terms. The arrays are indexed by term and hold until the next document is read. */
export interface DocumentTerms {
  terms: number[];
  /** Counts, each multiplied by its zone's weight. */
  f: Float64Array;
  /** The same without the stop words. */
  contentF: Float64Array;
}

/** The index turned back round: a function that reads any document's terms from the token stream. */
export function documentTermReader({ stream, vocabulary }: Index, zoneWeights: number[]) {
  const { tokens, fieldStarts, amounts } = stream;
  const { termOfForm, isStopForm } = vocabulary;
  const f = new Float64Array(vocabulary.terms.length);
  const contentF = new Float64Array(vocabulary.terms.length);
  let terms: number[] = [];

  return (document: number): DocumentTerms => {
    for (const term of terms) f[term] = contentF[term] = 0;
    terms = [];
    for (let zone = 0; zone < FIELDS; zone++) {
      const field = document * FIELDS + zone;
      for (let position = fieldStarts[field]!, end = fieldStarts[field + 1]!; position < end; position++) {
        const form = tokens[position]!;
        const term = termOfForm[form]!;
        const amount = amounts ? amounts[position]! : zoneWeights[zone]!;
        if (f[term] === 0) terms.push(term);
        f[term]! += amount;
        if (!isStopForm[form]) contentF[term]! += amount;
      }
    }
    return { terms, f, contentF };
  };
}
