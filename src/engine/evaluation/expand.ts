import { matcherOf } from '../indexing/matching.ts';
import { modelOf } from '../models/index.ts';
import { printQuery } from '../query/print.ts';
import type { QueryNode, Term } from '../query/tree.ts';
import { gather, type Gathered } from '../ranking/gather.ts';
import { signedTerms } from '../ranking/plan.ts';
import { documentsBetween, rank } from '../ranking/rank.ts';
import type { Settings } from '../ranking/run.ts';
import { mean } from './measures.ts';
import { treeOf } from '../query/query-text.ts';

interface Expansion {
  /** The original query, as gathered and as written. */
  gathered: Gathered;
  tree: QueryNode;
  terms: Term[];
  settings: Settings;
  strength: number;
}

/** How many top scores show the scale of a query. */
const SCALE_DEPTH = 10;

/** Two digits are all that a reader needs, and the ranking follows the text. */
const weighing = <Node extends QueryNode>(node: Node, weight: number): Node => ({
  ...node,
  weight: Number(weight.toPrecision(2)),
});

/** Under p-norm, OR^1 is a mean, so that every term counts whatever p the run has. */
function anyOf(operands: QueryNode[], { model }: Settings): QueryNode {
  if (operands.length === 1) return operands[0]!;
  const hasP = modelOf(model).parameters.some(({ name }) => name === 'p');
  return { kind: 'or', operands, weight: 1, ...(hasP && { p: 1 }) };
}

/** By how much the top documents outscore one with none of the terms, which under NOT scores above 0. */
function scaleOf(gathered: Gathered, settings: Settings) {
  const ranking = rank(gathered, settings, SCALE_DEPTH);
  const { profileOf } = documentsBetween(ranking, 0, SCALE_DEPTH);
  return mean(Array.from(profileOf, (profile) => ranking.scores[profile]! - ranking.scores[0]!));
}

/** A mean of many terms scores far below a short clause, so its weight first brings the two to one scale. */
function besideQuery({ gathered, tree, terms, settings, strength }: Expansion) {
  const words = terms.map((term) => weighing(term, term.weight));
  const clause = anyOf(words, settings);
  const top = { ...settings, threshold: 0, limit: SCALE_DEPTH };
  const ratio =
    scaleOf(gathered, settings) /
    scaleOf(gather(gathered.index, printQuery(clause), settings, top), settings);
  const balance = ratio > 0 && ratio < Infinity ? ratio : 1;
  const original = { ...tree, weight: Math.min(1, tree.weight) };
  return { tree: anyOf([original, weighing(clause, strength * balance)], settings), words };
}

/** A model that reads a set of terms ignores clause weights, so the two vectors are added term by term. */
function withinQuery({ gathered, tree, terms, settings, strength }: Expansion) {
  const own = gathered.plan ? signedTerms(gathered.plan).map(({ term }) => term) : [];
  const ownWeights = new Map(own.map(({ column, weight }) => [gathered.terms[column]!.matcher.key, weight]));
  const lengthOf = (vector: Term[]) => Math.hypot(...vector.map(({ weight }) => weight));
  const scale = (strength * (lengthOf(own) || 1)) / lengthOf(terms);
  const words = terms.map((term) =>
    weighing(term, scale * term.weight + (ownWeights.get(matcherOf(gathered.index, term).key) ?? 0)),
  );
  return { tree: anyOf([tree, ...words], settings), words };
}

/** The query with the terms added, in the form that the model can use. Throws if that is past a limit. */
export function expand(expansion: Expansion) {
  const { tree, words } = (modelOf(expansion.settings.model).kind === 'terms' ? withinQuery : besideQuery)(
    expansion,
  );
  const query = printQuery(tree);
  treeOf(expansion.gathered.index, query);
  return { query, terms: words.map(({ words, weight }) => ({ word: words.text, weight })) };
}
