import type { Concepts } from '../query/concepts.ts';
import type { Gathered } from './gather.ts';
import { signedTerms } from './plan.ts';

export interface ConceptCount {
  /** Each term's df; nothing for a term that a weight of 0 removes. */
  terms: (number | undefined)[];
  /** The documents with any of the row's terms. */
  hits: number;
  /** Those left after this row and the ones before it. Exclusions come after all concepts. */
  left: number;
}

/** The strict counts for each row of the gathered query, from one pass over its postings. */
export function conceptCounts({ index, written, terms }: Gathered, { rows }: Concepts) {
  const holders = new Map(
    (written ? signedTerms(written) : []).map(({ term }) => [term.span.start, terms[term.column]!.documents]),
  );
  const lastRow = new Int32Array(index.ids.length).fill(-1);
  /** How many concepts in a row each document has met; −1 once it is excluded. */
  const met = new Int32Array(index.ids.length);
  let [required, left] = [0, index.ids.length];
  const counts: ConceptCount[] = [];

  for (const row of [...rows.keys()].sort((a, b) => Number(rows[a]!.excluded) - Number(rows[b]!.excluded))) {
    const { excluded, terms: synonyms } = rows[row]!;
    const lists = synonyms.map(({ span }) => holders.get(span.start));
    let [hits, reached] = [0, 0];
    for (const documents of lists) {
      for (const document of documents ?? []) {
        if (lastRow[document] === row) continue;
        lastRow[document] = row;
        hits++;
        if (met[document] !== required) continue;
        met[document] = excluded ? -1 : required + 1;
        reached++;
      }
    }
    if (excluded) left -= reached;
    else if (lists.some(Boolean)) [required, left] = [required + 1, reached];
    counts[row] = { terms: lists.map((documents) => documents?.length), hits, left };
  }
  return counts;
}
