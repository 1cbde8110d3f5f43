import { memo } from 'react';
import type { Range } from '../../engine/ranking/scatter.ts';
import { short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { roundSteps, useGeometry, type Geometry } from './geometry.ts';
import { halfOfText } from './placement.ts';

const MOST_STEPS = 5;
const LENGTH = 4;
const GAP = 4;

const ticksOf = ([low, high]: Range) =>
  roundSteps(low, high, MOST_STEPS).map((value) => ({ value, text: short(value) }));

/** Where the numbers of the upright axis begin. */
export function leftOfTicks({ viewport, left, rem }: Geometry) {
  const halves = ticksOf(viewport[1]).map(({ text }) => halfOfText(text, rem)[0]);
  return left - LENGTH - GAP - 2 * Math.max(...halves);
}

/** The marks and numbers along both axes. The zoom can change with every key, so they are a layer. */
export const Ticks = memo(function Ticks() {
  // Its numbers follow the language.
  useTranslation();
  const { viewport, ofWeights, left, top, side } = useGeometry();
  const [xs, ys] = viewport.map((range, axis) =>
    ticksOf(range).map(({ value, text }) => ({ text, at: ofWeights(value, value)[axis]! })),
  );
  const bottom = top + side;
  const marks = [
    ...xs!.map(({ at }) => `M${at} ${bottom}v${LENGTH}`),
    ...ys!.map(({ at }) => `M${left} ${at}h${-LENGTH}`),
  ];
  return (
    <g className="ticks" aria-hidden>
      <path d={marks.join('')} />
      <g className="across">
        {xs!.map(({ text, at }, i) => (
          <text key={i} x={at} y={bottom + LENGTH + GAP} dy="0.71em">
            {text}
          </text>
        ))}
      </g>
      <g className="up">
        {ys!.map(({ text, at }, i) => (
          <text key={i} x={left - LENGTH - GAP} y={at} dy="0.355em">
            {text}
          </text>
        ))}
      </g>
    </g>
  );
});
