import type { Index } from './build-index.ts';
import { FIELDS } from './stream.ts';

/** One document's terms. The arrays are indexed by term and hold until the next document is read. */
export interface DocumentTerms {
  terms: Int32Array;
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
  const terms = new Int32Array(vocabulary.terms.length + 1);
  let held = 0;

  return (document: number): DocumentTerms => {
    for (let i = 0; i < held; i++) f[terms[i]!] = contentF[terms[i]!] = 0;
    let found = 0;
    for (let zone = 0; zone < FIELDS; zone++) {
      const field = document * FIELDS + zone;
      for (let position = fieldStarts[field]!, end = fieldStarts[field + 1]!; position < end; position++) {
        const form = tokens[position]!;
        const term = termOfForm[form]!;
        const amount = amounts ? amounts[position]! : zoneWeights[zone]!;
        // Written every time and kept only if it is new, which spares a branch that cannot be predicted.
        terms[found] = term;
        found += Number(f[term] === 0);
        f[term]! += amount;
        contentF[term]! += amount * (1 - isStopForm[form]!);
      }
    }
    held = found;
    return { terms: terms.subarray(0, found), f, contentF };
  };
}
