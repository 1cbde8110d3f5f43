import { memo, type Ref } from 'react';
import { ScatterChart, XAxis, YAxis, ZIndexLayer } from 'recharts';
import { STYLED_AXIS } from '../axis.ts';
import type { Geometry } from './geometry.ts';

const ABOVE_THE_AXES = 1200;
const BARE_AXIS = { ...STYLED_AXIS, domain: [0, 1], tick: false };

type Props = Pick<Geometry, 'width' | 'height'> & Geometry['margin'] & { ref: Ref<SVGGElement> };

/** recharts is slow to render, so it draws the axes once for each size. `ref` is a place for layers. */
export default memo(function Chart({ width, height, left, bottom, edge, ref }: Props) {
  return (
    <ScatterChart
      width={width}
      height={height}
      margin={{ top: edge, right: edge, left: 0, bottom: 0 }}
      accessibilityLayer={false}
      role="none"
    >
      <XAxis dataKey="x" height={bottom} {...BARE_AXIS} />
      <YAxis dataKey="y" width={left} {...BARE_AXIS} />
      <ZIndexLayer zIndex={ABOVE_THE_AXES}>
        <g ref={ref} />
      </ZIndexLayer>
    </ScatterChart>
  );
});
