import type { Point } from '../../engine/ranking/contours.ts';
import type { Geometry } from './geometry.ts';

/** Room that something takes on the plot: its centre and its half sizes, in pixels. */
export interface Box {
  at: Point;
  half: Point;
}

/** Thousands of small boxes, filed by their height on the plot, so that a label is tried against few of them. */
interface Crowd {
  radius: number;
  rows: Box[][];
}

/** What labels keep clear of. */
export type Taken = (Box | Crowd)[];

const rowAt = (y: number, radius: number) => Math.max(0, Math.floor(y / radius));

export function crowdOf(points: Point[], radius: number): Crowd {
  const half: Point = [radius, radius];
  const rows: Box[][] = [];
  for (const at of points) (rows[rowAt(at[1], radius)] ??= []).push({ at, half });
  return { radius, rows };
}

/** The mean width of a character of a label, in rem. */
const CHARACTER = 0.43;

export const halfOfText = (text: string, rem: number, padding = 0): Point => [
  ((text.length * CHARACTER) / 2 + padding) * rem,
  (0.42 + padding / 2) * rem,
];

/** Moves a box as little as it takes to lie within the square. */
export function keptInside({ at, half }: Box, { left, top, side }: Geometry): Box {
  const clamp = (value: number, from: number, room: number) =>
    Math.max(from + room + 2, Math.min(from + side - room - 2, value));
  return { at: [clamp(at[0], left, half[0]), clamp(at[1], top, half[1])], half };
}

function overlap(a: Box, b: Box) {
  const across = a.half[0] + b.half[0] - Math.abs(a.at[0] - b.at[0]);
  return across <= 0 ? 0 : across * Math.max(0, a.half[1] + b.half[1] - Math.abs(a.at[1] - b.at[1]));
}

function coveredBy(place: Box, taken: Taken) {
  let covered = 0;
  for (const other of taken) {
    if ('at' in other) covered += overlap(place, other);
    else {
      const { radius, rows } = other;
      const reach = place.half[1] + radius;
      for (let row = rowAt(place.at[1] - reach, radius); row <= rowAt(place.at[1] + reach, radius); row++)
        covered += coveredBy(place, rows[row] ?? []);
    }
  }
  return covered;
}

/** The first of the places that covers nothing, or else the one that covers least. */
export function clearest(places: Box[], taken: Taken) {
  let best = { place: places[0], covered: Infinity };
  for (const place of places) {
    const covered = coveredBy(place, taken);
    if (covered < best.covered) best = { place, covered };
    if (covered === 0) break;
  }
  return best;
}

/** A function that gives the point at a share of a line's length. */
export function along(line: Point[]) {
  const reached = [0];
  for (let i = 1; i < line.length; i++) {
    const [across, down] = [line[i]![0] - line[i - 1]![0], line[i]![1] - line[i - 1]![1]];
    reached.push(reached[i - 1]! + Math.sqrt(across * across + down * down));
  }
  return (share: number): Point => {
    const length = share * reached.at(-1)!;
    const i = reached.findIndex((each) => each > length);
    if (i < 0) return line.at(-1)!;
    const part = (length - reached[i - 1]!) / (reached[i]! - reached[i - 1]!);
    const [from, to] = [line[i - 1]!, line[i]!];
    return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
  };
}
