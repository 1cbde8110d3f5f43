export type Point = readonly [x: number, y: number];
export type Surface = (x: number, y: number) => number;

/** How closely a point of the line is found, and how far a segment may stray from it, as shares of the side. */
const PRECISION = 0.00002;
const TOLERANCE = 0.0007;
const DEPTH = { min: 2, max: 11 };
/** Keeps rounding noise on a plateau from reading as a slope. */
const NOISE = 1e-12;

/**
 * The line on which a surface over the unit square reaches a level, from its upper left end to its
 * lower right; empty if the level does not cross the square.
 *
 * Every operator is monotone, so the line meets each rising diagonal once and bisection finds the spot.
 * That is exact at any zoom and keeps the corners of min and max sharp, which a grid would bevel.
 */
export function contour(surface: Surface, level: number): Point[] {
  const reaches = (x: number, y: number) => surface(x, y) >= level - NOISE;
  if (reaches(0, 0) || !reaches(1, 1)) return [];

  function crossing([x, y]: Point, [toX, toY]: Point): Point {
    let low = 0;
    let high = 1;
    for (let left = Math.max(toX - x, toY - y); left > PRECISION; left /= 2) {
      const middle = (low + high) / 2;
      if (reaches(x + (toX - x) * middle, y + (toY - y) * middle)) high = middle;
      else low = middle;
    }
    const share = (low + high) / 2;
    return [x + (toX - x) * share, y + (toY - y) * share];
  }

  const alongEdges = (corner: Point) =>
    reaches(...corner) ? crossing([0, 0], corner) : crossing(corner, [1, 1]);
  const points = [alongEdges([0, 1])];

  function trace(from: Point, to: Point, depth: number) {
    // The diagonal through the midpoint, within the box that a falling line cannot leave.
    const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    const reach = Math.min(to[0] - from[0], from[1] - to[1]) / 2;
    const strays = () => reaches(x - TOLERANCE, y - TOLERANCE) || !reaches(x + TOLERANCE, y + TOLERANCE);
    if (reach <= TOLERANCE || depth === DEPTH.max || (depth >= DEPTH.min && !strays()))
      return void points.push(to);
    const middle = crossing([x - reach, y - reach], [x + reach, y + reach]);
    trace(from, middle, depth + 1);
    trace(middle, to, depth + 1);
  }

  trace(points[0]!, alongEdges([1, 0]), 0);
  return points;
}
