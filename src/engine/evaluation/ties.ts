import { profileOfDocument } from '../ranking/profiles.ts';
import { documentsBetween, type Ranking } from '../ranking/rank.ts';

export const TIE_RULES = ['neutral', 'trec'] as const;
export type TieRule = (typeof TIE_RULES)[number];

/** A stretch of the list whose documents are equally likely to come in any order. */
interface Stretch {
  /** How many documents rank above it. */
  above: number;
  size: number;
}

/** A stretch that holds relevant documents. One with a place to itself is a tie of size 1. */
export interface Tie extends Stretch {
  relevantAbove: number;
  relevant: number;
  /** The sum of their grades. */
  gain: number;
}

/** All that the measures need to know of a ranking. */
export interface JudgedRanking {
  /** Best first. */
  ties: Tie[];
  retrieved: number;
  /** The grade of every relevant document, ranked or not. */
  grades: number[];
}

/** A relevant document. It has no number if the collection lacks it. */
export interface Relevant {
  document: number | undefined;
  grade: number;
}

type Locate = (document: number) => Stretch | undefined;

function neutralPlaces({ profiles, tierOf, above, total }: Ranking, size: number): Locate {
  return (document) => {
    const tier = tierOf[profileOfDocument(profiles, document)]!;
    const start = above[tier]!;
    if (start >= total) return { above: total, size: size - total };
    return { above: start, size: (above[tier - 1] ?? size) - start };
  };
}

function trecPlaces(ranking: Ranking, ids: string[]): Locate {
  const neutral = neutralPlaces(ranking, ids.length);
  const { documents } = documentsBetween(ranking, 0, ranking.total);
  return (document) => {
    const { above, size } = neutral(document)!;
    if (above >= ranking.total) return undefined;
    let place = above;
    for (let i = above; i < above + size; i++) if (ids[documents[i]!]! > ids[document]!) place++;
    return { above: place, size: 1 };
  };
}

/** Finds the relevant documents in a ranking, with those in `removed` taken out of the collection. */
export function judge(
  ranking: Ranking,
  ids: string[],
  relevant: Relevant[],
  rule: TieRule,
  removed: number[] = [],
): JudgedRanking {
  const locate = rule === 'trec' ? trecPlaces(ranking, ids) : neutralPlaces(ranking, ids.length);
  const gaps = removed.flatMap((document) => locate(document)?.above ?? []);
  const gapsAbove = (place: number) => gaps.filter((gap) => gap < place).length;
  const remaining = relevant.filter(({ document }) => !removed.includes(document ?? -1));

  const tieAt = new Map<number, Tie>();
  for (const { document, grade } of remaining) {
    const stretch = document === undefined ? undefined : locate(document);
    if (!stretch) continue;
    const above = stretch.above - gapsAbove(stretch.above);
    const end = stretch.above + stretch.size;
    const size = end - gapsAbove(end) - above;
    const tie = tieAt.get(above) ?? { above, size, relevantAbove: 0, relevant: 0, gain: 0 };
    tie.relevant++;
    tie.gain += grade;
    tieAt.set(above, tie);
  }

  const ties = [...tieAt.values()].sort((a, b) => a.above - b.above);
  let passed = 0;
  for (const tie of ties) {
    tie.relevantAbove = passed;
    passed += tie.relevant;
  }
  const grades = remaining.map(({ grade }) => grade);
  return { ties, retrieved: ranking.total - gapsAbove(ranking.total), grades };
}
