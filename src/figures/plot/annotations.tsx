import { useMemo } from 'react';
import type { Point } from '../../engine/ranking/contours.ts';
import type { Piece } from '../../engine/ranking/highlight.ts';
import { Pieces, shortened } from '../terms.tsx';
import { useGeometry } from './geometry.ts';
import { halfOfText, keptInside } from './placement.ts';
import { leftOfTicks } from './Ticks.tsx';

/** In rem. */
export const TAG_PADDING = 0.3;

export function AxisLabels({ labels }: { labels: [Piece[], Piece[]] }) {
  const geometry = useGeometry();
  const { left, top, side, height, rem } = geometry;
  // Zoomed axes have longer numbers, and the label makes way for them.
  const across = useMemo(
    () => Math.min(0.55 * geometry.rem, leftOfTicks(geometry) - 0.7 * geometry.rem),
    [geometry],
  );
  const [x, y] = labels.map((label) => shortened(label, Math.floor(side / (0.52 * rem))));
  return (
    <g className="axis-labels">
      <text x={left + side / 2} y={height - 0.7 * rem}>
        <Pieces pieces={x!} as="tspan" />
      </text>
      <text transform={`translate(${across} ${top + side / 2}) rotate(-90)`}>
        <Pieces pieces={y!} as="tspan" />
      </text>
    </g>
  );
}

/** A label on a plate, centred on a pixel but kept within the square. */
export function Tag({ at, text, className }: { at: Point; text: string; className: string }) {
  const geometry = useGeometry();
  const { rem } = geometry;
  const {
    at: [x, y],
    half,
  } = keptInside({ at, half: halfOfText(text, rem, TAG_PADDING) }, geometry);
  return (
    <g className={`tag ${className}`}>
      <rect x={x - half[0]} y={y - half[1]} width={2 * half[0]} height={2 * half[1]} rx={0.3 * rem} />
      <text x={x} y={y}>
        {text}
      </text>
    </g>
  );
}

/** A tag just above a point, or below it at the top of the square. */
export function PointTag({ point, text, className }: { point: Point; text: string; className: string }) {
  const { ofWeights, top, rem } = useGeometry();
  const [x, y] = ofWeights(...point);
  return <Tag at={[x, y + (y < top + 2.2 * rem ? 1.5 : -1.5) * rem]} text={text} className={className} />;
}
