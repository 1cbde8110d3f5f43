import { sumAmong, sumByDocument, type TermPostings } from '../indexing/postings.ts';
import type { Weigher } from '../indexing/weights.ts';
import { once } from '../memo.ts';
import type { Model } from '../models/model.ts';
import { float64s } from '../scratch.ts';

function divideByNorms(values: Float64Array, documents: Int32Array, norms: Float64Array) {
  for (let i = 0; i < values.length; i++) {
    const norm = norms[documents[i]!]!;
    // A phrase or a prefix is no part of the norm, so it alone can exceed it.
    values[i] = norm > 0 ? Math.min(1, values[i]! / norm) : 0;
  }
}

/** Each term's values as a model reads them, which are worked out only when they are asked for. */
export function lazyColumns(
  terms: TermPostings[],
  reads: Model['reads'],
  weights: Weigher,
  norms?: Float64Array,
) {
  const { zoneWeights } = weights;
  const leastPart = once(weights.leastPart);

  return terms.map((postings) => {
    function valued({ documents, f }: ReturnType<typeof sumByDocument>) {
      const values =
        reads === 'presence' ? float64s(f.length).fill(1) : weights.weigh(f, documents, postings.df);
      if (norms) divideByNorms(values, documents, norms);
      return { documents, f, values };
    }
    const most = reads === 'weight' ? weights.idfPart(postings.df) : 1;
    return {
      postings,
      /** Its value lies between these two in any document that holds it. The first may take a pass over them all. */
      least: () => (reads === 'weight' ? most * leastPart() : Number(reads === 'presence')),
      most,
      read: once(() => valued(sumByDocument(postings, zoneWeights))),
      readAmong: (documents: Int32Array) => valued(sumAmong(postings, zoneWeights, documents)),
    };
  });
}

export type LazyColumn = ReturnType<typeof lazyColumns>[number];
