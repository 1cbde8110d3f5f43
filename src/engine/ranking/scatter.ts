import { largest } from '../models/arithmetic.ts';
import type { Gathered } from './gather.ts';
import type { Plan } from './plan.ts';
import type { Plane } from './plane.ts';
import { firstDocuments, scoreProfiles } from './profiles.ts';
import type { Scoring } from './run.ts';
import { rounded, valueScorer } from './score.ts';

export type Range = readonly [low: number, high: number];
export type Viewport = readonly [x: Range, y: Range];
export const WHOLE_SQUARE: Viewport = [
  [0, 1],
  [0, 1],
];

/** Documents as dots. Coincident ones are one dot, which stands for the first of them. */
export interface Dots {
  x: number[];
  y: number[];
  count: number[];
  document: number[];
}

/** Past this many profiles, dots closer than a cell of the grid count as coincident. */
const CROWD = { profiles: 400, cells: 90 };
const SPANS = [0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1];

/** Bounds on a node's value that hold for every parameter, so that the zoom stays still under a slider. */
function boundsOf(node: Plan, gathered: Gathered): Range {
  if (node.kind === 'term') return [0, largest(gathered.terms[node.column]!.values)];
  if (node.kind === 'not') {
    const [low, high] = boundsOf(node.operand, gathered);
    return [1 - high, 1 - low];
  }
  const bounds = node.operands.map((operand) => boundsOf(operand, gathered));
  // Buell's product can take a weighted operand below its own bound.
  const lows = bounds.map(([low]) => (node.operands.every(({ weight }) => weight === 1) ? low : 0));
  return [Math.min(...lows), Math.max(...bounds.map(([, high]) => high))];
}

/** The part of the square that holds every document, if the documents crowd into a side of it. */
export function fittedViewport({ clause }: Plane, gathered: Gathered): Viewport | undefined {
  const [x, y] = [0, 1].map((axis): Range => {
    const [low, high] = boundsOf(clause.operands[axis]!, gathered);
    const span = high === low ? 1 : SPANS.find((each) => each >= rounded(low > 0 ? 1 - low : high))!;
    return low > 0 ? [rounded(1 - span), 1] : [0, span];
  }) as [Range, Range];
  return Math.min(x[1] - x[0], y[1] - y[0]) <= 0.5 ? [x, y] : undefined;
}

/** Each profile's place on the plane's two axes. */
export const coordinatesOf = ({ clause }: Plane, { profiles }: Gathered, scoring: Scoring) =>
  [0, 1].map((axis) => scoreProfiles(profiles, valueScorer(clause.operands[axis]!, scoring))) as [
    Float64Array,
    Float64Array,
  ];

export function dotsOf(
  { profiles }: Gathered,
  [xs, ys]: [Float64Array, Float64Array],
  [across, up]: Viewport,
) {
  const cells = profiles.sizes.length > CROWD.profiles ? CROWD.cells : 1e7;
  const cellOf = (value: number, [low, high]: Range) => Math.round(((value - low) / (high - low)) * cells);
  const first = firstDocuments(profiles);
  const dots: Dots = { x: [], y: [], count: [], document: [] };
  const dotAt = new Map<number, number>();
  profiles.sizes.forEach((size, profile) => {
    if (size === 0) return;
    const cell = cellOf(xs[profile]!, across) * (cells + 1) + cellOf(ys[profile]!, up);
    const dot = dotAt.get(cell);
    if (dot !== undefined) dots.count[dot]! += size;
    else {
      dotAt.set(cell, dots.count.push(size) - 1);
      dots.x.push(xs[profile]!);
      dots.y.push(ys[profile]!);
      dots.document.push(first[profile]!);
    }
  });
  return dots;
}
