import { useTranslation } from 'react-i18next';
import type { Operator } from '../../engine/query/tree.ts';
import type { Point } from '../../engine/ranking/contours.ts';
import type { Piece } from '../../engine/ranking/highlight.ts';
import { fixed } from '../../ui/format.ts';
import { Pieces, shortened } from '../terms.tsx';
import { useGeometry } from './geometry.ts';

/** The mean width of a character of a label, in rem. */
const CHARACTER = 0.43;

export function AxisLabels({ labels }: { labels: [Piece[], Piece[]] }) {
  const { left, top, side, height, rem } = useGeometry();
  const [x, y] = labels.map((label) => shortened(label, Math.floor(side / (0.52 * rem))));
  return (
    <g className="axis-labels">
      <text x={left + side / 2} y={height - 0.7 * rem}>
        <Pieces pieces={x!} as="tspan" />
      </text>
      <text transform={`translate(${0.55 * rem} ${top + side / 2}) rotate(-90)`}>
        <Pieces pieces={y!} as="tspan" />
      </text>
    </g>
  );
}

/** A label on a plate, centred on a pixel but kept within the square. */
export function Tag({ at, text, className }: { at: Point; text: string; className: string }) {
  const { left, top, side, rem } = useGeometry();
  const [width, height] = [(text.length * CHARACTER + 0.7) * rem, 1.2 * rem];
  const x = Math.max(left + width / 2 + 2, Math.min(left + side - width / 2 - 2, at[0]));
  const y = Math.max(top + height / 2 + 2, Math.min(top + side - height / 2 - 2, at[1]));
  return (
    <g className={`tag ${className}`}>
      <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={0.3 * rem} />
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

/** The p-norm's reading of a score: OR is the distance from (0, 0), and AND is 1 less the distance to (1, 1). */
export function Distance({
  kind,
  point,
  score,
  part,
}: {
  kind: Operator;
  point: Point;
  score: number;
  part: 'line' | 'tag';
}) {
  const { t } = useTranslation();
  const { ofWeights, viewport, rem, left, side } = useGeometry();
  const corner = kind === 'or' ? 0 : 1;
  // A zoomed view may leave the corner out, and then the line stops at the edge.
  const reach = Math.min(
    1,
    ...point.map((at, axis) => (at === corner ? 1 : (viewport[axis]![corner] - at) / (corner - at))),
  );
  const [x1, y1] = ofWeights(...point);
  const [x2, y2] = ofWeights(point[0] + (corner - point[0]) * reach, point[1] + (corner - point[1]) * reach);
  if (part === 'line') {
    return (
      <g className="distance">
        <line x1={x1} y1={y1} x2={x2} y2={y2} />
        {reach === 1 && <circle cx={x2} cy={y2} r={0.22 * rem} />}
      </g>
    );
  }
  // The tag sits on a long line, and beside a short one, which it would hide.
  const isLong = Math.hypot(x2 - x1, y2 - y1) > 9 * rem;
  const [x, y] = isLong ? [x1 + (x2 - x1) * 0.62, y1 + (y2 - y1) * 0.62] : [(x1 + x2) / 2, (y1 + y2) / 2];
  const aside = isLong ? 0 : (x > left + side / 2 ? -1 : 1) * (3.9 * rem + Math.abs(x2 - x1) / 4);
  const text = t('plot.distance', { value: fixed(Math.abs(corner - score)) });
  return (
    <Tag
      at={[x + aside, isLong ? y : Math.min(y1, y2) - (kind === 'or' ? 1.2 * rem : 0)]}
      text={text}
      className="of-selected"
    />
  );
}
