import { memo, useMemo, type ReactNode } from 'react';
import { contour, type Point, type Surface } from '../../engine/ranking/contours.ts';
import { short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { pathOf, placed, pointsOf, roundSteps, shade, useGeometry, type Geometry } from './geometry.ts';
import { along, clearest, halfOfText, keptInside, type Taken } from './placement.ts';

const MOST_BANDS = 10;
/** Shares of a contour's length at which its label may go, best first. Documents gather on the diagonal. */
const LABEL_PLACES = [0.74, 0.84, 0.26, 0.16, 0.64, 0.36, 0.5, 0.92, 0.08];

/** Round levels between the lowest and the highest score in view. */
export function levelsOf(surface: Surface) {
  const [low, high] = [surface(0, 0), surface(1, 1)];
  return roundSteps(low, high, MOST_BANDS).filter((level) => level > low + 1e-9 && level < high - 1e-9);
}

/** Where a contour's label covers nothing; nowhere if the contour is too short or too crowded for one. */
function labelPlace(line: Point[], text: string, geometry: Geometry, taken: Taken) {
  const half = halfOfText(text, geometry.rem, 0.12);
  const pointAt = along(line);
  const places = LABEL_PLACES.map((share) => ({ at: geometry.ofShare(pointAt(share)), half }));
  const inside = places.filter((place) =>
    keptInside(place, geometry).at.every((value, axis) => value === place.at[axis]),
  );
  const { place, covered } = clearest(inside, taken);
  return covered < half[0] * half[1] ? place : undefined;
}

interface Props {
  /** By shares of the side. */
  surface: Surface;
  /** What the labels keep clear of. */
  taken?: Taken;
  /** Lines that go over the bands and under their labels. */
  children?: ReactNode;
}

const bandsOf = (surface: Surface) =>
  levelsOf(surface)
    .map((level) => ({ level, line: contour(surface, level) }))
    .filter(({ line }) => line.length > 0);

const Fills = memo(function Fills({ bands }: { bands: ReturnType<typeof bandsOf> }) {
  const geometry = useGeometry();
  const square = { x: geometry.left, y: geometry.top, width: geometry.side, height: geometry.side };
  const lines = bands.map(({ line }) => pointsOf(line, geometry));
  return (
    <>
      <rect {...square} style={{ fill: shade(0) }} />
      {bands.map(({ line }, i) => {
        const above: Point[] = [
          [1, line.at(-1)![1]],
          [1, 1],
          [line[0]![0], 1],
        ];
        // A path's shape is a style to the browser, and a polygon's is not.
        const points = `${lines[i]} ${pointsOf(above, geometry)}`;
        return <polygon key={i} points={points} style={{ fill: shade((i + 1) / bands.length) }} />;
      })}
      <path className="contours" d={pathOf(lines)} />
      <rect className="square" {...square} />
    </>
  );
});

/** Filled, labelled bands of equal score. */
export function Bands({ surface, taken = [], children }: Props) {
  // Its numbers follow the language.
  useTranslation();
  const geometry = useGeometry();
  const used = [...taken];
  const bands = useMemo(() => bandsOf(surface), [surface]);
  return (
    <g>
      <Fills bands={bands} />
      {children}
      {bands.map(({ level, line }, i) => {
        const place = labelPlace(line, short(level), geometry, used);
        if (!place) return null;
        used.push(place);
        return (
          <text
            key={i}
            className="level"
            transform={placed(place.at)}
            style={{ stroke: shade((i + 0.5) / bands.length) }}
          >
            {short(level)}
          </text>
        );
      })}
    </g>
  );
}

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
      d={pathOf(levels.map((level) => pointsOf(contour(surface, level), geometry)))}
    />
  );
}
