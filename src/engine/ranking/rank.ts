import { lowerBound } from '../lower-bound.ts';
import { float64s, int32s } from '../scratch.ts';
import type { Gathered } from './gather.ts';
import { lowestOfHighest } from './highest.ts';
import { scoreProfiles, type Profiles } from './profiles.ts';
import type { Scoring } from './run.ts';
import { queryScorer, rounded } from './score.ts';

/** The whole collection in order, held by profile. */
export interface Ranking {
  profiles: Profiles;
  scores: Float64Array;
  /** Profiles that tie share a tier. */
  tierOf: Int32Array;
  /** For each tier, how many documents rank above it. */
  above: Int32Array;
  /** How many documents are retrieved. They come first. */
  total: number;
}

/** With a `depth`, only that many places are sure to be in order, and what lies under them may share tier 0. */
export function rank(
  gathered: Gathered,
  settings: Scoring & { threshold: number },
  depth = Infinity,
): Ranking {
  const { profiles, plan, weightless } = gathered;
  const scores = scoreProfiles(profiles, queryScorer(plan, settings));
  // A search for a term of weight 0 must not come back empty: strict matches rank above the other zeros.
  const kept = weightless.length > 0 ? gathered.strict() : undefined;
  const count = scores.length;
  const keys = float64s(count);
  for (let profile = 0; profile < count; profile++)
    keys[profile] = scores[profile]! > 0 || kept?.[profile] ? scores[profile]! : -1;

  // One more, since profile 0 may have no documents.
  const floor = lowestOfHighest(keys, depth + 1);
  const sorted = float64s(count);
  let contenders = 0;
  for (let profile = 0; profile < count; profile++)
    if (keys[profile]! >= floor) sorted[contenders++] = keys[profile]!;
  const ascending = sorted.subarray(0, contenders).sort();
  const tierOf = int32s(count);
  const above = int32s(contenders + 1);
  let total = 0;
  for (let profile = 0; profile < count; profile++) {
    if (keys[profile]! >= floor) tierOf[profile] = lowerBound(ascending, keys[profile]!) + 1;
    above[tierOf[profile]!]! += profiles.sizes[profile]!;
    if (keys[profile]! >= 0) total += profiles.sizes[profile]!;
  }
  for (let tier = above.length - 1, passed = 0; tier >= 0; tier--) {
    const size = above[tier]!;
    above[tier] = passed;
    passed += size;
  }
  const ranking = cutAt({ profiles, scores, tierOf, above, total }, settings.threshold);
  ranking.total += gathered.passedOver;
  return ranking;
}

/** Takes a ranking at threshold 0. A threshold changes how many are retrieved, and never the order. */
export function cutAt(ranking: Ranking, threshold: number): Ranking {
  const { profiles, scores } = ranking;
  const least = rounded(threshold);
  if (least === 0) return ranking;
  let total = 0;
  for (let profile = 0; profile < scores.length; profile++)
    if (scores[profile]! >= least) total += profiles.sizes[profile]!;
  return { ...ranking, total };
}

/** Tied documents share a rank, counted from 1. */
export const rankOf = ({ above, tierOf }: Ranking, profile: number) => above[tierOf[profile]!]! + 1;

/** The documents at the places from `from` up to `to`. A counting sort, so ties keep collection order. */
export function documentsBetween({ profiles, tierOf, above }: Ranking, from: number, to: number) {
  const size = profiles.documents.length + profiles.sizes[0]!;
  const length = Math.max(0, Math.min(to, size) - from);
  const documents = int32s(length);
  const profileOf = int32s(length);
  const next = int32s(above.length);
  next.set(above);
  let missing = length;

  function place(document: number, profile: number) {
    const at = next[tierOf[profile]!]!++ - from;
    if (at < 0 || at >= length) return;
    documents[at] = document;
    profileOf[at] = profile;
    missing--;
  }

  const { documents: holders, profileOf: profileOfHolder } = profiles;
  // Documents with no query term mostly rank too low to need a visit, and then so do most of the others.
  if (above[tierOf[0]!]! >= to) {
    for (let i = 0; missing > 0; i++)
      if (above[tierOf[profileOfHolder[i]!]!]! < to) place(holders[i]!, profileOfHolder[i]!);
  } else {
    for (let document = 0, i = 0; missing > 0; document++)
      place(document, holders[i] === document ? profileOfHolder[i++]! : 0);
  }
  return { documents, profileOf };
}

/** A document's place in the list, counted from 0. */
export function placeOf({ profiles, tierOf, above }: Ranking, document: number, profile: number) {
  const tier = tierOf[profile]!;
  const holders = lowerBound(profiles.documents, document);
  let place = above[tier]! + (tierOf[0] === tier ? document - holders : 0);
  for (let i = 0; i < holders; i++) if (tierOf[profiles.profileOf[i]!] === tier) place++;
  return place;
}
