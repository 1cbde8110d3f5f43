import type { Tie } from './ties.ts';

/** An event less likely than this is passed over. */
const NEGLIGIBLE = 1e-9;

const logFactorials = [0];

function logChoose(n: number, k: number) {
  for (let i = logFactorials.length; i <= n; i++) logFactorials.push(logFactorials[i - 1]! + Math.log(i));
  return logFactorials[n]! - logFactorials[k]! - logFactorials[n - k]!;
}

/**
 * The chance that precision is at most `ceiling` at each of a tie's relevant documents, from the `first` of the
 * list on. The kth exceeds it by coming no later than some place. If it is the last to do so, exactly k relevant
 * documents fill the places up to there, so the orders that fail can be counted by their last such crossing.
 * They are counted from the end of the tie, so a call with an earlier `first` carries on from the one before.
 */
export function chanceUnder({ above, size, relevantAbove, relevant }: Tie, ceiling: number) {
  const logOrders = logChoose(size, relevant);
  // Counts of orders overflow. As binomial chances they do not, and the factor cancels in every ratio.
  const [logHit, logMiss] = [Math.log(ceiling), Math.log1p(-ceiling)];
  const logBinomial = (n: number, k: number) => logChoose(n, k) + k * logHit + (n - k) * logMiss;

  // Crossings lie on a line, so two that are d relevant documents apart are one of two distances apart: an odd
  // and an even one. That leaves the inner loop a table to read in the place of an exponential.
  const between: number[] = [];
  function tabulate(most: number) {
    for (let d = between.length / 2; d <= most; d++) {
      const near = Math.floor(d / ceiling);
      for (const places of near % 2 ? [near + 1, near] : [near, near + 1])
        between.push(Math.exp(logBinomial(places, d)));
    }
  }

  const crossings: { k: number; place: number; chance: number; onward: number }[] = [];
  let [next, logAfterLatest] = [relevant, 0];

  function cross(k: number, place: number, chanceHere: number) {
    tabulate((crossings[0]?.k ?? 0) - k);
    const logAfter = logBinomial(size - place, relevant - k);
    const rescale = Math.exp(logAfterLatest - logAfter);
    let chanceLast = 1;
    for (const later of crossings) {
      later.onward *= rescale;
      chanceLast -= later.onward * between[2 * (later.k - k) + ((later.place - place) & 1)]!;
    }
    crossings.push({ k, place, chance: chanceHere * chanceLast, onward: chanceLast });
    logAfterLatest = logAfter;
  }

  return (first: number) => {
    const least = Math.max(1, first - relevantAbove);
    for (; next >= least; next--) {
      const place = Math.ceil((relevantAbove + next) / ceiling) - 1 - above;
      if (place < next) break;
      const logHere = logChoose(place, next) + logChoose(size - place, relevant - next) - logOrders;
      if (logHere > Math.log(NEGLIGIBLE)) cross(next, place, Math.exp(logHere));
    }
    return crossings.reduce((left, { k, chance }) => (k >= least ? left - chance : left), 1);
  };
}
