import type { Gathered } from '../ranking/gather.ts';
import { profileOfDocument, rowOf } from '../ranking/profiles.ts';
import { documentsBetween, rank } from '../ranking/rank.ts';
import type { Scoring } from '../ranking/run.ts';
import { queryScorer } from '../ranking/score.ts';
import { gapAlong, signChanges, type Sweep } from './swaps.ts';

/** Ranks are followed this far down. */
export const DEEPEST_RANK = 15;
const LEADERS = 8;
/** The whole collection is ranked at a few values only. Whatever comes this high at one is scored at all. */
const SURVEY = { values: 9, places: 80 };

export interface Curve {
  document: number;
  scores: number[];
  /** Anything under the deepest rank counts as one below it. */
  ranks: number[];
}

export interface Crossing {
  documents: [number, number];
  value: number;
  score: number;
  /** Halfway between the two ranks that change hands. */
  rank: number;
}

/** The documents that come highest anywhere in the sweep, and the profiles that can get in their way. */
export function survey(gathered: Gathered, scoring: Scoring, { name, values }: Sweep) {
  const best = new Map<number, number>();
  const rivals = new Set<number>();
  for (let i = 0; i < SURVEY.values; i++) {
    const value = values[Math.round((i * (values.length - 1)) / (SURVEY.values - 1))]!;
    const ranking = rank(gathered, { ...scoring, [name]: value, threshold: 0 }, SURVEY.places);
    const { documents, profileOf } = documentsBetween(ranking, 0, Math.min(SURVEY.places, ranking.total));
    documents.forEach((document, place) => best.set(document, Math.min(place, best.get(document) ?? place)));
    for (const profile of profileOf) rivals.add(profile);
  }
  // Documents of one profile would draw one line, so the first stands for them all.
  const leaders = new Map<number, number>();
  for (const document of [...best.keys()].sort((a, b) => best.get(a)! - best.get(b)!)) {
    const profile = profileOfDocument(gathered.profiles, document);
    if (leaders.size < LEADERS && !leaders.has(profile)) leaders.set(profile, document);
  }
  return { leaders: [...leaders.values()], rivals: [...rivals] };
}

/** Score and rank of some documents at each value of a parameter, and the values where two of them swap. */
export function curvesOf(
  { plan, profiles }: Gathered,
  scoring: Scoring,
  { name, values }: Sweep,
  documents: number[],
  rivals: number[],
) {
  const own = documents.map((document) => profileOfDocument(profiles, document));
  const field = [...new Set([...own, ...rivals])];
  const rows = field.map((profile) => rowOf(profiles, profile));
  const places = own.map((profile) => field.indexOf(profile));
  function scoresAt(value: number) {
    const score = queryScorer(plan, { ...scoring, [name]: value });
    return rows.map((row) => score(row));
  }
  function rankAmong(scores: number[], score: number) {
    const above = field.reduce((sum, each, i) => (scores[i]! > score ? sum + profiles.sizes[each]! : sum), 0);
    return Math.min(above, DEEPEST_RANK) + 1;
  }

  const table = values.map(scoresAt);
  const curves = places.map((place, i): Curve => ({
    document: documents[i]!,
    scores: table.map((scores) => scores[place]!),
    ranks: table.map((scores) => rankAmong(scores, scores[place]!)),
  }));

  function crossingsOf(i: number, j: number) {
    const [a, b] = [places[i]!, places[j]!];
    const gaps = table.map((scores) => scores[a]! - scores[b]!);
    return signChanges(gapAlong(plan, scoring, name, rows[a]!, rows[b]!), values, gaps).map(
      (value): Crossing => {
        const scores = scoresAt(value);
        const score = Math.max(scores[a]!, scores[b]!);
        const rank = rankAmong(scores, score) + 0.5;
        return { documents: [documents[i]!, documents[j]!], value, score, rank };
      },
    );
  }
  const crossings = places.flatMap((_, j) => places.slice(0, j).flatMap((_, i) => crossingsOf(i, j)));
  return { curves, crossings: crossings.sort((a, b) => a.value - b.value) };
}
