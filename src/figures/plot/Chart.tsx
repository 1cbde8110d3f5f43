import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ScatterChart, XAxis, YAxis, ZIndexLayer } from 'recharts';
import type { Range } from '../../engine/ranking/scatter.ts';
import { short } from '../../ui/format.ts';
import { STYLED_AXIS } from '../axis.ts';
import { roundSteps, type Geometry } from './geometry.ts';

const ABOVE_THE_AXES = 1200;

const axis = (range: Range) => ({
  ...STYLED_AXIS,
  domain: [...range],
  ticks: roundSteps(range[0], range[1], 5),
  tickFormatter: (value: number) => short(value),
  tick: { ...STYLED_AXIS.tick, 'aria-hidden': true },
});

/** recharts is slow to render, so it draws the axes once. */
export default memo(function Chart({
  geometry: { width, height, margin, viewport },
  children,
}: {
  geometry: Geometry;
  children: ReactNode;
}) {
  // Its numbers follow the language.
  useTranslation();
  return (
    <ScatterChart
      width={width}
      height={height}
      margin={{ top: margin.edge, right: margin.edge, left: 0, bottom: 0 }}
      accessibilityLayer={false}
      role="none"
    >
      <XAxis dataKey="x" height={margin.bottom} {...axis(viewport[0])} />
      <YAxis dataKey="y" width={margin.left} {...axis(viewport[1])} />
      <ZIndexLayer zIndex={ABOVE_THE_AXES}>{children}</ZIndexLayer>
    </ScatterChart>
  );
});
