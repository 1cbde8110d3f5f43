import type { Ranking } from '../ranking/rank.ts';

/** Documents in groups. A group has a tier in each of two rankings, and a size. */
interface Groups {
  x: Int32Array;
  y: Int32Array;
  sizes: ArrayLike<number>;
}

function groupsOf(a: Ranking, b: Ranking): Groups {
  if (a.profiles === b.profiles) return { x: a.tierOf, y: b.tierOf, sizes: a.profiles.sizes };
  // Models that read weights differently have other profiles, but the same documents hold a query term.
  const tiers = ({ tierOf, profiles: { profileOf } }: Ranking) => {
    const result = new Int32Array(profileOf.length + 1).fill(tierOf[0]!);
    for (let i = 0; i < profileOf.length; i++) result[i + 1] = tierOf[profileOf[i]!]!;
    return result;
  };
  const sizes = new Int32Array(a.profiles.profileOf.length + 1).fill(1);
  sizes[0] = a.profiles.sizes[0]!;
  return { x: tiers(a), y: tiers(b), sizes };
}

/** Concordant less discordant pairs. It takes x tier by tier, and counts the y seen so far in a Fenwick tree. */
function surplus({ x, y, sizes }: Groups, xTiers: number, yTiers: number) {
  const first = new Int32Array(xTiers).fill(-1);
  const next = new Int32Array(x.length);
  for (let group = 0; group < x.length; group++) {
    next[group] = first[x[group]!]!;
    first[x[group]!] = group;
  }
  const tree = new Int32Array(yTiers + 1);
  function below(tier: number) {
    let count = 0;
    for (let i = tier; i > 0; i -= i & -i) count += tree[i]!;
    return count;
  }
  let [result, seen] = [0, 0];
  for (const head of first) {
    for (let group = head; group >= 0; group = next[group]!)
      result += sizes[group]! * (below(y[group]!) - (seen - below(y[group]! + 1)));
    for (let group = head; group >= 0; group = next[group]!) {
      for (let i = y[group]! + 1; i <= yTiers; i += i & -i) tree[i]! += sizes[group]!;
      seen += sizes[group]!;
    }
  }
  return result;
}

/** The pairs of documents that a ranking does not tie. */
function orderedPairs({ profiles, tierOf, above }: Ranking) {
  return profiles.sizes.reduce((sum, size, profile) => sum + size * above[tierOf[profile]!]!, 0);
}

/**
 * Kendall's τ-b between two rankings of one query, over the whole collection, in O(n log n).
 * It has no value where either ranking is a single tie.
 */
export function kendallTau(a: Ranking, b: Ranking) {
  const pairs = Math.sqrt(orderedPairs(a) * orderedPairs(b));
  return pairs > 0 ? surplus(groupsOf(a, b), a.above.length, b.above.length) / pairs : undefined;
}
