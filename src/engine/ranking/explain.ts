import { lowerBound } from '../lower-bound.ts';
import { occurrences } from '../indexing/matching.ts';
import { FIELDS } from '../indexing/stream.ts';
import type { Path } from '../query/tree.ts';
import type { Gathered } from './gather.ts';
import { nodesOf, type PlanTerm } from './plan.ts';
import { profileOfDocument, rowOf } from './profiles.ts';
import type { Scoring } from './run.ts';
import { queryScorer, rounded, valueScorer } from './score.ts';

/** The way from a term's count in a document to the value that the model combines. */
export interface TermWorking {
  term: PlanTerm;
  /** The plain count in the title, the abstract and the text. Empty for a matrix. */
  zoneCounts: number[];
  f: number;
  df: number;
  idf: number;
  tfPart: number;
  idfPart: number;
  weight: number;
  value: number;
}

export interface Explanation {
  score: number;
  /** The value of each node that the model uses, before the node's weight. */
  values: Map<Path, number>;
  terms: TermWorking[];
  maxF: number;
  length: number;
  meanLength: number;
  norm: number | undefined;
  collectionSize: number;
  maxIdf: number;
  usesIdf: boolean;
}

export function explain(gathered: Gathered, document: number, scoring: Scoring): Explanation {
  const { index, plan, profiles, weights, norms } = gathered;
  const row = rowOf(profiles, profileOfDocument(profiles, document));
  const nodes = plan ? nodesOf(plan) : [];
  const distinct = new Map(
    nodes.flatMap((node) => (node.kind === 'term' ? [[node.column, node] as const] : [])),
  );

  const terms = [...distinct.values()].map((term): TermWorking => {
    const { documents, f: counts, matcher, df } = gathered.terms[term.column]!;
    const at = lowerBound(documents, document);
    const f = documents[at] === document ? counts[at]! : 0;
    const countIn = (zone: number) =>
      f > 0 ? occurrences(index, matcher, document * FIELDS + zone).length : 0;
    const [tfPart, idfPart] = [f > 0 ? weights.tfPart(f, document) : 0, weights.idfPart(df)];
    const zoneCounts = index.kind === 'text' ? [0, 1, 2].map(countIn) : [];
    const [idf, weight, value] = [weights.idf(df), tfPart * idfPart, row[term.column]!];
    return { term, zoneCounts, f, df, idf, tfPart, idfPart, weight, value };
  });

  return {
    score: queryScorer(plan, scoring)(row),
    values: new Map(nodes.map((node) => [node.path, rounded(valueScorer(node, scoring)(row))])),
    terms,
    maxF: weights.statistics.maxF[document]!,
    length: weights.statistics.length[document]!,
    meanLength: weights.statistics.meanLength,
    norm: norms?.[document],
    collectionSize: index.ids.length,
    maxIdf: index.maxIdf,
    usesIdf: weights.usesIdf,
  };
}
