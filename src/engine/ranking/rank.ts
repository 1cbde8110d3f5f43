import { lowerBound } from '../lower-bound.ts';
import type { Gathered } from './gather.ts';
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

export function rank(gathered: Gathered, settings: Scoring & { threshold: number }): Ranking {
  const { profiles, plan, weightless } = gathered;
  const scores = scoreProfiles(profiles, queryScorer(plan, settings));
  // A search for a term of weight 0 must not come back empty: strict matches rank above the other zeros.
  const kept = weightless.length > 0 ? gathered.strict() : undefined;
  const keys = scores.map((score, profile) => (score > 0 || kept?.[profile] ? score : -1));

  const ascending = keys.toSorted();
  const tierOf = new Int32Array(keys.length);
  const above = new Int32Array(keys.length);
  const threshold = rounded(settings.threshold);
  let total = 0;
  keys.forEach((key, profile) => {
    above[(tierOf[profile] = lowerBound(ascending, key))]! += profiles.sizes[profile]!;
    if (key >= threshold) total += profiles.sizes[profile]!;
  });
  for (let tier = above.length - 1, passed = 0; tier >= 0; tier--) {
    const size = above[tier]!;
    above[tier] = passed;
    passed += size;
  }
  return { profiles, scores, tierOf, above, total };
}

/** Tied documents share a rank, counted from 1. */
export const rankOf = ({ above, tierOf }: Ranking, profile: number) => above[tierOf[profile]!]! + 1;

/** The documents at the places from `from` up to `to`. A counting sort, so ties keep collection order. */
export function documentsBetween({ profiles, tierOf, above }: Ranking, from: number, to: number) {
  const size = profiles.documents.length + profiles.sizes[0]!;
  const length = Math.max(0, Math.min(to, size) - from);
  const [documents, profileOf] = [new Int32Array(length), new Int32Array(length)];
  const next = above.slice();
  let missing = length;

  function place(document: number, profile: number) {
    const at = next[tierOf[profile]!]!++ - from;
    if (at < 0 || at >= length) return;
    documents[at] = document;
    profileOf[at] = profile;
    missing--;
  }

  for (let i = 0, document = 0; missing > 0; i++) {
    const holder = profiles.documents[i] ?? size;
    // The documents in between hold no query term. Mostly they rank too low to need a visit.
    for (; document < holder && next[tierOf[0]!]! < to; document++) place(document, 0);
    if (holder < size) place(holder, profiles.profileOf[i]!);
    document = holder + 1;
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
