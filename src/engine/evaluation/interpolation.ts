import { chanceUnder } from './crossings.ts';
import type { Tie } from './ties.ts';

// Interpolated precision is a maximum, so its mean over the orders of a tie has no closed form, and sampling
// would take some 100,000 orders a topic. But the chance that it stays under a ceiling can be computed exactly,
// and the mean is an integral of that chance.

/** The most by which a result can differ from the exact mean. */
const TOLERANCE = 0.002;
/** Lifts a ceiling clear of rounding error, so that a precision equal to it counts as under it. */
const NUDGE = 1e-12;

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
export function interpolator(ties: Tie[]) {
  // The levels of recall mostly ask about the same ceilings.
  const known = new Map<Tie, Map<number, ReturnType<typeof chanceUnder>>>();
  function under(tie: Tie, ceiling: number) {
    const byCeiling = known.get(tie) ?? known.set(tie, new Map()).get(tie)!;
    if (!byCeiling.has(ceiling)) byCeiling.set(ceiling, chanceUnder(tie, ceiling + NUDGE));
    return byCeiling.get(ceiling)!;
  }

  return (needed: number) => {
    const reaching = ties.filter(({ relevantAbove, relevant }) => relevantAbove + relevant >= needed);
    const least = reaching.reduce((best, tie) => Math.max(best, atWorst(tie)), 0);
    const deciding = reaching.filter((tie) => atBest(tie) > least);
    if (deciding.length === 0) return least;
    const most = deciding.reduce((best, tie) => Math.max(best, atBest(tie)), 0);
    const chanceAllUnder = (ceiling: number) =>
      deciding.reduce((chance, tie) => chance * under(tie, ceiling)(needed), 1);
    return most - areaUnder(chanceAllUnder, least, most);
  };
}
