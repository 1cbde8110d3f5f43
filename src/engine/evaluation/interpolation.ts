import type { Tie } from './ties.ts';

// Interpolated precision is a maximum, so its mean over the orders of a tie has no closed form, and sampling
// would take some 100,000 orders a topic. But the chance that it stays under a ceiling can be computed exactly,
// and the mean is an integral of that chance.

/** The most by which a result can differ from the exact mean. */
const TOLERANCE = 0.002;
/** An event less likely than this is passed over. */
const NEGLIGIBLE = 1e-9;
/** Lifts a ceiling clear of rounding error, so that a precision equal to it counts as under it. */
const NUDGE = 1e-12;

const logFactorials = [0];

function logChoose(n: number, k: number) {
  for (let i = logFactorials.length; i <= n; i++) logFactorials.push(logFactorials[i - 1]! + Math.log(i));
  return logFactorials[n]! - logFactorials[k]! - logFactorials[n - k]!;
}

/**
 * The chance that precision is at most `ceiling` at each of a tie's relevant documents, from the `first` of the
 * list on. The kth exceeds it by coming no later than some place. If it is the last to do so, exactly k relevant
 * documents fill the places up to there, so the orders that fail can be counted by their last such crossing.
 */
function chanceUnder({ above, size, relevantAbove, relevant }: Tie, first: number, ceiling: number) {
  const logOrders = logChoose(size, relevant);
  const crossings: { k: number; place: number; logOrdersAfter: number; chanceLast: number }[] = [];
  let chance = 1;
  for (let k = relevant; k >= Math.max(1, first - relevantAbove); k--) {
    const place = Math.ceil((relevantAbove + k) / ceiling) - 1 - above;
    if (place < k) break;
    const logOrdersAfter = logChoose(size - place, relevant - k);
    const chanceHere = Math.exp(logChoose(place, k) + logOrdersAfter - logOrders);
    if (chanceHere < NEGLIGIBLE) continue;
    let chanceLast = 1;
    for (const later of crossings) {
      const logOrdersThrough = logChoose(later.place - place, later.k - k) + later.logOrdersAfter;
      chanceLast -= later.chanceLast * Math.exp(logOrdersThrough - logOrdersAfter);
    }
    crossings.push({ k, place, logOrdersAfter, chanceLast });
    chance -= chanceHere * chanceLast;
  }
  return chance;
}

/**
 * The integral of a function that rises to 1. Between two points it lies within their rectangle, so the
 * trapezium is off by half that area at most. The largest rectangle is halved until the sum is small enough.
 */
function areaUnder(rising: (x: number) => number, from: number, to: number) {
  const [x, y] = [
    [from, to],
    [rising(from), 1],
  ];
  for (;;) {
    let [area, doubt, widest, widestDoubt] = [0, 0, 0, 0];
    for (let i = 1; i < x.length; i++) {
      const halfWidth = (x[i]! - x[i - 1]!) / 2;
      const ownDoubt = halfWidth * (y[i]! - y[i - 1]!);
      area += halfWidth * (y[i]! + y[i - 1]!);
      doubt += ownDoubt;
      if (ownDoubt > widestDoubt) [widest, widestDoubt] = [i, ownDoubt];
    }
    if (doubt < TOLERANCE) return area;
    const middle = (x[widest - 1]! + x[widest]!) / 2;
    x.splice(widest, 0, middle);
    y.splice(widest, 0, rising(middle));
  }
}

/** Precision at a tie's last relevant document, if its relevant documents come last, and if they come first. */
const atWorst = (tie: Tie) => (tie.relevantAbove + tie.relevant) / (tie.above + tie.size);
const atBest = (tie: Tie) => (tie.relevantAbove + tie.relevant) / (tie.above + tie.relevant);

/** The mean, over the orders of the ties, of the best precision once `needed` relevant documents are found. */
export function interpolatedPrecision(ties: Tie[], needed: number) {
  const reaching = ties.filter(({ relevantAbove, relevant }) => relevantAbove + relevant >= needed);
  const least = reaching.reduce((best, tie) => Math.max(best, atWorst(tie)), 0);
  const deciding = reaching.filter((tie) => atBest(tie) > least);
  if (deciding.length === 0) return least;
  const most = deciding.reduce((best, tie) => Math.max(best, atBest(tie)), 0);
  const chanceAllUnder = (ceiling: number) =>
    deciding.reduce((chance, tie) => chance * chanceUnder(tie, needed, ceiling + NUDGE), 1);
  return most - areaUnder(chanceAllUnder, least, most);
}
