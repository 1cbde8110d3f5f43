import type { Surface } from './contours.ts';

export interface ContourShape {
  form: 'flat' | 'straight' | 'square' | 'bent' | 'curved';
  /** Which of a document's two values does more for its score. */
  favours: 'neither' | 'x' | 'y' | 'larger' | 'smaller';
}

const SAMPLES = 40;
const STEP = 1e-5;
const TOLERANCE = 1e-4;
/** More changes of direction than this make a curve. */
const MOST_BENDS = 4;

const isNear = (a: number, b: number) => Math.abs(a - b) < TOLERANCE;

/** Names the contours' shape from the way that they cross the line from (0, 1) to (1, 0). */
export function contourShape(score: Surface): ContourShape {
  // At each place that has a slope, the share of it that is due to x.
  const shares = Array.from({ length: SAMPLES }, (_, i) => (i + 0.47) / SAMPLES).flatMap((x) => {
    const y = 1 - x;
    const [across, up] = [score(x + STEP, y) - score(x, y), score(x, y + STEP) - score(x, y)];
    return across + up > STEP * TOLERANCE ? [across / (across + up)] : [];
  });
  if (shares.length === 0) return { form: 'flat', favours: 'neither' };

  const [first, last] = [shares[0]!, shares.at(-1)!];
  const bends = shares.filter((share, i) => i > 0 && !isNear(share, shares[i - 1]!)).length;
  if (bends === 0)
    return { form: 'straight', favours: isNear(first, 0.5) ? 'neither' : first > 0.5 ? 'x' : 'y' };
  const isSquare = shares.every((share) => isNear(share, Math.round(share)));
  return {
    form: isSquare ? 'square' : bends > MOST_BENDS ? 'curved' : 'bent',
    favours: isNear(first, last) ? 'neither' : last > first ? 'larger' : 'smaller',
  };
}
