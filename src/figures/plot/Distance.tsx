import { t } from 'i18next';
import type { Operator } from '../../engine/query/tree.ts';
import type { Point } from '../../engine/ranking/contours.ts';
import { fixed } from '../../ui/format.ts';
import { TAG_PADDING } from './annotations.tsx';
import { useGeometry, type Geometry } from './geometry.ts';
import { along, clearest, halfOfText, keptInside, type Box, type Taken } from './placement.ts';

const PLACES_ALONG = [0.5, 0.65, 0.35, 0.8, 0.2];
const BOXES_ALONG = Array.from({ length: 21 }, (_, i) => i / 20);

/** The p-norm's reading of a score: OR is the distance from (0, 0), and AND is 1 less the distance to (1, 1). */
export function distanceOf(kind: Operator, point: Point, score: number, geometry: Geometry, taken: Taken) {
  const { ofWeights, viewport, rem } = geometry;
  const corner = kind === 'or' ? 0 : 1;
  // A zoomed view may leave the corner out, and then the line stops at the edge.
  const reach = Math.min(
    1,
    ...point.map((at, axis) => (at === corner ? 1 : (viewport[axis]![corner] - at) / (corner - at))),
  );
  const end = ofWeights(point[0] + (corner - point[0]) * reach, point[1] + (corner - point[1]) * reach);
  const line = [ofWeights(...point), end] as [Point, Point];
  const pointAt = along(line);
  const boxes = BOXES_ALONG.map((share): Box => ({ at: pointAt(share), half: [3, 3] }));

  // The tag goes on a line that is long enough to show past it, and beside any other.
  const text = t('plot.distance', { value: fixed(Math.abs(corner - score)) });
  const half = halfOfText(text, rem, TAG_PADDING);
  const isLong = Math.hypot(end[0] - line[0][0], end[1] - line[0][1]) > 9 * rem;
  const [across, down] = [half[0] + 0.9 * rem, 1.5 * rem];
  const offsets = isLong
    ? [[0, 0]]
    : [
        [0, down],
        [0, -down],
        [across, 0],
        [-across, 0],
        [0, 1.6 * down],
        [0, -1.6 * down],
        [0, 2.2 * down],
      ];
  const places = offsets.flatMap(([dx, dy]) =>
    PLACES_ALONG.map((share) => {
      const [x, y] = pointAt(share);
      return keptInside({ at: [x + dx!, y + dy!], half }, geometry);
    }),
  );
  const tag = clearest(places, isLong ? taken : [...taken, ...boxes]).place!;
  return { line, reachesCorner: reach === 1, text, tag, boxes: [...boxes, tag] };
}

export function DistanceLine({ line: [[x1, y1], [x2, y2]], reachesCorner }: ReturnType<typeof distanceOf>) {
  const { rem } = useGeometry();
  return (
    <g className="distance">
      <line {...{ x1, y1, x2, y2 }} />
      {reachesCorner && <circle cx={x2} cy={y2} r={0.22 * rem} />}
    </g>
  );
}
