import { add, bitSet, countOf, has, membersOf } from '../bit-set.ts';
import { addHolders } from '../indexing/postings.ts';
import { float64s } from '../scratch.ts';
import type { LazyColumn } from './columns.ts';
import { DEEPEST_SELECTION, lowestOfHighest } from './highest.ts';
import { nodesOf, type Plan } from './plan.ts';
import type { Column } from './profiles.ts';
import type { Scoring } from './run.ts';
import { queryScorer } from './score.ts';
import { WIDE } from './wide-clause.ts';

// Max-score, which Pohl, Moffat & Zobel 2012 apply to extended Boolean queries. Operators are monotone,
// so the query's own scorer, given the most that each term can be worth, bounds a document's score.

/** The part of a ranking that a search returns. */
export interface Wanted extends Scoring {
  limit: number;
  threshold: number;
}

/** Far more than rounding can move a score. */
const MARGIN = 1e-9;
/** With fewer holders than this for each term, it is as quick to score them all. */
const LEAST_HOLDERS = 100;
/** And so it is with a shortlist of more than this share of them. */
const LARGEST_SHARE = 0.3;
const BISECTIONS = 6;

/** A value up to `most` below which the test always fails. */
function lowerLimit(most: number, test: (value: number) => boolean) {
  let low = 0;
  for (let step = most / 2, left = BISECTIONS; left > 0; step /= 2, left--)
    if (!test(low + step)) low += step;
  return low;
}

/** Chooses the documents whose value is high enough, and those that an earlier term has too. */
function choose({ documents, values }: Column, least: number, chosen: Int32Array, seen: Int32Array) {
  for (let i = 0; i < values.length; i++) {
    if (values[i]! >= least || has(seen, documents[i]!)) add(chosen, documents[i]!);
    add(seen, documents[i]!);
  }
}

/**
 * The documents that may be among the wanted hits, ascending, and how many others are retrieved.
 * Nothing, where it is as quick to score them all.
 */
export function shortlistOf(plan: Plan, terms: LazyColumn[], collectionSize: number, wanted: Wanted) {
  const { limit, threshold } = wanted;
  const holders = terms.reduce((sum, { postings }) => sum + postings.df, 0);
  if (holders < LEAST_HOLDERS * terms.length || terms.length >= WIDE) return undefined;
  if (nodesOf(plan).some(({ kind }) => kind === 'not')) return undefined;

  const score = queryScorer(plan, wanted);
  const none = float64s(terms.length);
  /** The most for each term that is not read, and 0 for the others. */
  const unread = float64s(terms.length);
  function scoreWith(row: Float64Array, column: number, value: number) {
    row[column] = value;
    const result = score(row);
    row[column] = 0;
    return result;
  }
  const held = [...terms.keys()].filter((column) => terms[column]!.postings.df > 0);
  // Then the total needs no scores, and the bar can rise from the threshold towards the last hit's score.
  const retrievesAll = held.every(
    (column) => scoreWith(none, column, terms[column]!.least()) > threshold + MARGIN,
  );
  const canRise = limit + 1 < DEEPEST_SELECTION && terms.some(({ least }) => least() < 1);
  if (retrievesAll && !canRise) return undefined;
  let bar = threshold;
  const reaches = (bound: number) => bound > 0 && bound + MARGIN >= bar;

  // The rarest terms are read, until the others together cannot lift a document over the bar.
  for (const column of held) unread[column] = terms[column]!.most;
  held.sort((a, b) => terms[a]!.postings.df - terms[b]!.postings.df);
  let readCount = 0;
  while (readCount < held.length && reaches(score(unread))) {
    const column = held[readCount++]!;
    const { most, read } = terms[column]!;
    const last =
      retrievesAll && scoreWith(none, column, most) > bar ? lowestOfHighest(read().values, limit + 1) : 0;
    if (last > 0) bar = Math.max(bar, scoreWith(none, column, last));
    unread[column] = 0;
  }

  const [chosen, seen] = [bitSet(collectionSize), bitSet(collectionSize)];
  for (const column of held.slice(0, readCount)) {
    const least = lowerLimit(terms[column]!.most, (value) => reaches(scoreWith(unread, column, value)));
    choose(terms[column]!.read(), least, chosen, seen);
  }
  const count = countOf(chosen);
  if (count > LARGEST_SHARE * holders) return undefined;
  if (retrievesAll) for (const column of held.slice(readCount)) addHolders(seen, terms[column]!.postings);
  return { documents: membersOf(chosen, count), passedOver: retrievesAll ? countOf(seen) - count : 0 };
}
