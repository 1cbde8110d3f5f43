import type { Index } from '../indexing/build-index.ts';
import { documentTermReader } from '../indexing/document-terms.ts';
import { usualForm } from '../indexing/suggest.ts';
import type { Weighting } from '../indexing/weighting.ts';
import { weigher } from '../indexing/weights.ts';
import type { Term } from '../query/tree.ts';
import type { Gathered } from '../ranking/gather.ts';
import { signedTerms } from '../ranking/plan.ts';
import { termOfWord } from '../query/query-text.ts';

/** What feedback learns from. */
export interface Evidence {
  /** A document that is not relevant has a negative share. */
  examples: { document: number; share: number }[];
  /** How many of the relevant examples must hold a term. */
  support: number;
}

/** Numbers and lone letters are rare enough to weigh a lot, and say little. */
const NOT_A_WORD = /^(\P{L}+|\p{Cased_Letter})$/u;

/** The index terms that the searcher has ruled out. A negated phrase rules out none of its words. */
function negatedTerms({ written, terms }: Gathered) {
  return (written ? signedTerms(written) : [])
    .filter(({ negated }) => negated)
    .map(({ term }) => terms[term.column]!.matcher)
    .flatMap(({ words, near }) => (words.length === 1 && !near ? words[0]!.terms : []));
}

/** After Rocchio: each term's weight in the examples, summed by their shares. */
function centroid(index: Index, { zones }: Weighting, { examples, support }: Evidence) {
  // Whatever the run's weights, these keep common words and long documents from taking over.
  const { zoneWeights, tfPart, idfPart } = weigher(index, { zones, tf: 'bm25', idf: true });
  const read = documentTermReader(index, zoneWeights);
  const tallies = new Map<number, { term: number; weight: number; holders: number }>();
  for (const { document, share } of examples) {
    const { terms, f, contentF } = read(document);
    for (const term of terms) {
      const df = index.inverted.df[term]!;
      // A term that no other document holds can find nothing new.
      if (contentF[term] === 0 || df < 2) continue;
      const tally = tallies.get(term) ?? { term, weight: 0, holders: 0 };
      tally.weight += share * tfPart(f[term]!, document) * idfPart(df);
      if (share > 0) tally.holders++;
      tallies.set(term, tally);
    }
  }
  return [...tallies.values()].filter(({ weight, holders }) => weight > 0 && holders >= support);
}

/** The terms that best describe the examples, heaviest first, with weights that start from 1. */
export function feedbackTerms(gathered: Gathered, weighting: Weighting, evidence: Evidence, limit: number) {
  const { index } = gathered;
  const ruledOut = new Set(negatedTerms(gathered));
  const candidates = centroid(index, weighting, evidence).sort((a, b) => b.weight - a.weight);
  const chosen: Term[] = [];
  for (const { term, weight } of candidates) {
    const word = usualForm(index, term);
    if (ruledOut.has(term) || (index.kind === 'text' && NOT_A_WORD.test(word))) continue;
    const node = termOfWord(index, word);
    if (node && chosen.push({ ...node, weight }) === limit) break;
  }
  return chosen.map((node) => ({ ...node, weight: node.weight / chosen[0]!.weight }));
}
