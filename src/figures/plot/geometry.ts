import { createContext, use } from 'react';
import { recentResultsOf } from '../../engine/memo.ts';
import type { Point, Surface } from '../../engine/ranking/contours.ts';
import { surfaceKey, surfaceOf, type Plane } from '../../engine/ranking/plane.ts';
import type { Scoring } from '../../engine/ranking/run.ts';
import type { Viewport } from '../../engine/ranking/scatter.ts';
import { withinUnit } from '../../engine/ranking/score.ts';

/** Where the plot's square lies, and how to get there from weights or from shares of the side. */
export function geometryOf(size: number, rem: number, viewport: Viewport) {
  const margin = { left: Math.round(3.2 * rem), bottom: Math.round(2.7 * rem), edge: Math.round(0.7 * rem) };
  const side = size - margin.left - margin.edge;
  const [left, top] = [margin.left, margin.edge];
  const [[x0, x1], [y0, y1]] = viewport;
  const ofShare = ([u, v]: Point): Point => [left + u * side, top + (1 - v) * side];
  const weightsAt = ([u, v]: Point): Point => [x0 + u * (x1 - x0), y0 + v * (y1 - y0)];
  return {
    width: size,
    height: top + side + margin.bottom,
    margin,
    left,
    top,
    side,
    rem,
    viewport,
    ofShare,
    ofWeights: (x: number, y: number) => ofShare([(x - x0) / (x1 - x0), (y - y0) / (y1 - y0)]),
    weightsOfPixel: ([x, y]: Point) =>
      weightsAt([withinUnit((x - left) / side), withinUnit(1 - (y - top) / side)]),
  };
}

export type Geometry = ReturnType<typeof geometryOf>;

export const GeometryContext = createContext<Geometry | undefined>(undefined);
export const useGeometry = () => use(GeometryContext)!;

const recentSurfaces = recentResultsOf<Surface>(2);

/** A plane's surface by shares of the side, which is how contours are traced. Typing seldom makes it a new one. */
export const inView = (plane: Plane, scoring: Scoring, geometry: Geometry) =>
  recentSurfaces(geometry, surfaceKey(plane, scoring), () => {
    const [surface, [[x0, x1], [y0, y1]]] = [surfaceOf(plane, scoring), geometry.viewport];
    return (u, v) => surface(x0 + u * (x1 - x0), y0 + v * (y1 - y0));
  });

export const pixel = ([x, y]: Point) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** Puts a label on a whole pixel, where most steps of a slider leave it, and so cost nothing. */
export const placed = ([x, y]: Point) => `translate(${Math.round(x)} ${Math.round(y)})`;

/** SVG's list of points, for a line that is given in shares of the side. */
export const pointsOf = (line: Point[], { ofShare }: Geometry) =>
  line.map((point) => pixel(ofShare(point))).join(' ');

/** One SVG path of several such lists. */
export const pathOf = (lines: string[]) => lines.map((points) => points && `M${points}`).join('');

/** Round numbers from low to high, at most `most` steps apart. */
export function roundSteps(low: number, high: number, most: number) {
  if (!(high - low > 1e-9)) return [];
  const power = 10 ** Math.floor(Math.log10((high - low) / most));
  const step = [1, 2, 5, 10]
    .map((factor) => factor * power)
    .find((each) => (high - low) / each <= most + 1e-9)!;
  const [first, last] = [Math.ceil(low / step - 1e-9), Math.floor(high / step + 1e-9)];
  return Array.from({ length: last - first + 1 }, (_, i) => Number(((first + i) * step).toPrecision(10)) + 0);
}

/** The colour of a score, given as a share of the range on show. */
export const shade = (share: number) =>
  share < 0.5
    ? `color-mix(in oklab, var(--band-middle) ${Math.round(share * 200)}%, var(--band-low))`
    : `color-mix(in oklab, var(--band-high) ${Math.round(share * 200 - 100)}%, var(--band-middle))`;
