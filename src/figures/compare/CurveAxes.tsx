import { memo } from 'react';
import { ScatterChart, XAxis, YAxis } from 'recharts';
import { plain, short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { STYLED_AXIS } from '../axis.ts';
import { roundSteps } from '../plot/geometry.ts';
import { shareOf, stopAt } from './sweep-axis.ts';

interface CurveBox {
  width: number;
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

interface Props extends CurveBox {
  stops: number[];
  low: number;
  high: number;
  /** Ranks are whole, and count downwards. */
  isRank: boolean;
}

const TICKS_TO_INFINITY = [1, 1.5, 2, 3, 5, 10, 20, Infinity];

/** The frame of a chart against a parameter. It renders only when its size or range changes. */
export const CurveAxes = memo(function CurveAxes({ stops, low, high, isRank, ...box }: Props) {
  // Its numbers follow the language.
  useTranslation();
  const last = stops.at(-1)!;
  const across = last === Infinity ? TICKS_TO_INFINITY : roundSteps(stops[0]!, last, 5);
  const ranks = () => Array.from({ length: high - low }, (_, i) => i + 1);
  return (
    <ScatterChart
      width={box.width}
      height={box.height}
      margin={{ top: box.top, right: box.width - box.right, left: 0, bottom: 0 }}
      accessibilityLayer={false}
    >
      <XAxis
        {...STYLED_AXIS}
        dataKey="x"
        height={box.height - box.bottom}
        domain={[0, 1]}
        ticks={across.map((value) => shareOf(stops, value))}
        tickFormatter={(share: number) => plain(stopAt(stops, share))}
      />
      <YAxis
        {...STYLED_AXIS}
        dataKey="y"
        width={box.left}
        domain={[low, high]}
        reversed={isRank}
        ticks={isRank ? ranks() : roundSteps(low, high, 6)}
        tickFormatter={(value: number) => short(value)}
      />
    </ScatterChart>
  );
});
