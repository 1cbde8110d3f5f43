import type { Dots as DotList } from '../../engine/ranking/scatter.ts';
import { classes } from '../../ui/classes.ts';
import { short } from '../../ui/format.ts';
import { pixel, useGeometry } from './geometry.ts';

/** A document that is drawn by itself. */
export interface Marker {
  number: number;
  id: string;
  title: string;
  rank: number;
  x: number;
  y: number;
}

const MANY = 150;
const COUNTS_SHOWN = 4;

/** Every document. A dot is a round-capped stroke of no length, so that thousands make a few short paths. */
export function Dots({ dots, hollow }: { dots: DotList; hollow: boolean }) {
  const { ofWeights, rem } = useGeometry();
  const isCrowd = dots.count.length > MANY;
  const bySize = ['', '', '', ''];
  dots.count.forEach((count, i) => {
    bySize[count === 1 ? 0 : Math.min(3, 1 + Math.floor(Math.log10(count)))] +=
      `M${pixel(ofWeights(dots.x[i]!, dots.y[i]!))}h0`;
  });
  const width = (size: number) => rem * ((isCrowd ? 0.28 : 0.46) + size * 0.13);
  return (
    <g className={classes('dots', isCrowd && 'crowd')}>
      {bySize.map((d, size) => (
        <g key={size}>
          {!isCrowd && <path className="rim" d={d} strokeWidth={width(size) + 2} />}
          <path d={d} strokeWidth={width(size)} />
          {hollow && <path className="rim" d={d} strokeWidth={width(size) - 2.5} />}
        </g>
      ))}
    </g>
  );
}

/** How many documents the largest piles hold, where there is room to say so. */
export function PileCounts({ dots }: { dots: DotList }) {
  const { ofWeights, rem, left, top, side } = useGeometry();
  const piles = [...dots.count.keys()]
    .filter((i) => dots.count[i]! > 1)
    .sort((a, b) => dots.count[b]! - dots.count[a]!);
  const labels: { x: number; y: number; count: number }[] = [];
  for (const i of piles.slice(0, COUNTS_SHOWN * 3)) {
    const [x, y] = ofWeights(dots.x[i]!, dots.y[i]!);
    const isFree = labels.every(
      (other) => Math.abs(other.x - x) > 3.4 * rem || Math.abs(other.y - y) > 1.6 * rem,
    );
    if (isFree && labels.length < COUNTS_SHOWN) labels.push({ x, y, count: dots.count[i]! });
  }
  return labels.map(({ x, y, count }, i) => {
    const toLeft = x > left + side - 3 * rem;
    return (
      <text
        key={i}
        className="note"
        x={x + (toLeft ? -0.5 : 0.5) * rem}
        y={y + (y < top + 1.5 * rem ? 0.9 : -0.7) * rem}
        textAnchor={toLeft ? 'end' : 'start'}
      >
        ×{short(count)}
      </text>
    );
  });
}

/** The leading documents, each with its rank. */
export function Leaders({ leaders, hollow }: { leaders: Marker[]; hollow: boolean }) {
  const { ofWeights, rem } = useGeometry();
  return leaders.toReversed().map(({ rank, x, y }, i) => (
    <g
      key={i}
      className={classes('leader', hollow && 'hollow')}
      transform={`translate(${pixel(ofWeights(x, y))})`}
    >
      <circle r={0.52 * rem} />
      <text>{rank}</text>
    </g>
  ));
}
