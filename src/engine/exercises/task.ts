import { recentResults } from '../memo.ts';
import { parseQuery } from '../query/parse.ts';
import type { Path } from '../query/tree.ts';
import { nodesOf, planOf, type Plan } from '../ranking/plan.ts';
import { DEFAULT_SETTINGS, type Scoring } from '../ranking/run.ts';
import { queryScorer, rounded, valueScorer } from '../ranking/score.ts';

/** The screen puts words of the reader's language in their place. */
export const TERMS = ['a', 'b', 'c', 'd'];

/** A query, a model, and each document's weights for the terms. Documents are numbered from 1. */
export interface Task {
  query: string;
  scoring: Scoring;
  rows: number[][];
}

export const scoringWith = (scoring: Partial<Scoring>): Scoring => ({ ...DEFAULT_SETTINGS, ...scoring });

export const flatQuery = (operator: string, size: number) => TERMS.slice(0, size).join(` ${operator} `);

const recentPlans = recentResults<Plan>(256);

export const planFor = (query: string, terms = TERMS) =>
  recentPlans(`${terms.join()} ${query}`, () => {
    const { tree } = parseQuery(query, { language: 'en', matrix: true });
    return planOf(tree!, ({ words }) => terms.indexOf(words.text))!;
  });

export function scoresOf({ query, scoring, rows }: Task) {
  const score = queryScorer(planFor(query), scoring);
  return rows.map((row) => score(Float64Array.from(row)));
}

/** The value of each node of the query in one document. */
export const valuesOf = ({ query, scoring }: Task, row: number[]): Map<Path, number> =>
  new Map(
    nodesOf(planFor(query)).map((node) => [
      node.path,
      rounded(valueScorer(node, scoring)(Float64Array.from(row))),
    ]),
  );

/** The numbers of the documents whose value passes a test. */
export const documentsWhere = (values: number[], passes: (value: number) => boolean) =>
  values.flatMap((value, i) => (passes(value) ? i + 1 : []));
