import { memo } from 'react';
import { contour, type Point, type Surface } from '../../engine/ranking/contours.ts';
import { short } from '../../ui/format.ts';
import { pathOf, roundSteps, shade, useGeometry } from './geometry.ts';

const MOST_BANDS = 10;
/** A shorter contour has no room for its label, as a share of the side. */
const LABELLED_LENGTH = 0.2;

/** Round levels between the lowest and the highest score in view. */
export function levelsOf(surface: Surface) {
  const [low, high] = [surface(0, 0), surface(1, 1)];
  return roundSteps(low, high, MOST_BANDS).filter((level) => level > low + 1e-9 && level < high - 1e-9);
}

/** Where a contour crosses the square's rising diagonal, which lines the labels up. */
function onDiagonal(line: Point[]): Point {
  const after = Math.max(
    1,
    line.findIndex(([x, y]) => x >= y),
  );
  const [[x0, y0], [x1, y1]] = [line[after - 1]!, line[after] ?? line[0]!];
  const along = (y0 - x0) / (y0 - x0 + x1 - y1) || 0;
  return [x0 + (x1 - x0) * along, y0 + (y1 - y0) * along];
}

/** Filled, labelled bands of equal score. The surface takes shares of the side. */
export const Bands = memo(function Bands({ surface }: { surface: Surface }) {
  const geometry = useGeometry();
  const { left, top, side, ofShare } = geometry;
  const bands = levelsOf(surface)
    .map((level) => ({ level, line: contour(surface, level) }))
    .filter(({ line }) => line.length > 0);
  return (
    <g>
      <rect x={left} y={top} width={side} height={side} style={{ fill: shade(0) }} />
      {bands.map(({ line }, i) => {
        const above: Point[] = [
          [1, line.at(-1)![1]],
          [1, 1],
          [line[0]![0], 1],
        ];
        return (
          <path
            key={i}
            d={pathOf([...line, ...above], geometry)}
            style={{ fill: shade((i + 1) / bands.length) }}
          />
        );
      })}
      <path className="contours" d={bands.map(({ line }) => pathOf(line, geometry)).join('')} />
      <rect className="square" x={left} y={top} width={side} height={side} />
      {bands.map(({ level, line }, i) => {
        const [[x0, y0], [x1, y1]] = [line[0]!, line.at(-1)!];
        const share = onDiagonal(line);
        if (x1 - x0 + y0 - y1 < LABELLED_LENGTH || Math.abs(share[0] - 0.5) > 0.46) return null;
        const [x, y] = ofShare(share);
        return (
          <text key={i} className="level" x={x} y={y} style={{ stroke: shade((i + 0.5) / bands.length) }}>
            {short(level)}
          </text>
        );
      })}
    </g>
  );
});

/** Contours without bands: the threshold, one document's, or those of a pinned run. */
export function Lines({
  surface,
  levels,
  className,
}: {
  surface: Surface;
  levels: number[];
  className: string;
}) {
  const geometry = useGeometry();
  return (
    <path
      className={className}
      d={levels.map((level) => pathOf(contour(surface, level), geometry)).join('')}
    />
  );
}
