import { recentResultsOf } from '../../engine/memo.ts';
import type { Point } from '../../engine/ranking/contours.ts';
import type { Dots as DotList } from '../../engine/ranking/scatter.ts';
import { classes } from '../../ui/classes.ts';
import { short } from '../../ui/format.ts';
import { pixel, placed, useGeometry, type Geometry } from './geometry.ts';
import { clearest, crowdOf, halfOfText, keptInside, type Box, type Taken } from './placement.ts';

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
const FULL_SIDE_REM = 18;
const COUNTS_SHOWN = 12;

/** A dot is a round-capped stroke of no length, so that thousands make a few short paths. */
function layOut({ x, y, count }: DotList, { ofWeights, rem }: Geometry) {
  const points = x.map((each, i) => ofWeights(each, y[i]!));
  const bySize = ['', '', '', ''];
  points.forEach((point, i) => {
    bySize[count[i] === 1 ? 0 : Math.min(3, 1 + Math.floor(Math.log10(count[i]!)))] += `M${pixel(point)}h0`;
  });
  const piles = [...count.keys()].filter((i) => count[i]! > 1).sort((a, b) => count[b]! - count[a]!);
  return { bySize, crowd: crowdOf(points, 0.25 * rem), piles: piles.slice(0, COUNTS_SHOWN) };
}

const recentLayouts = recentResultsOf<ReturnType<typeof layOut>>(1);

/** The two plots of a pair mostly have the same dots, and then share this work. */
export const layoutOf = (dots: DotList, geometry: Geometry) =>
  recentLayouts(dots, [geometry.width, geometry.rem, geometry.viewport].join(), () => layOut(dots, geometry));

/** Every document. */
export function Dots({ dots, hollow }: { dots: DotList; hollow: boolean }) {
  const geometry = useGeometry();
  const { rem } = geometry;
  const { bySize } = layoutOf(dots, geometry);
  const isCrowd = dots.count.length > MANY;
  // At their full size a crowd's dots would black out a small plot.
  const scale = isCrowd ? Math.min(1, Math.max(0.45, geometry.side / (FULL_SIDE_REM * rem))) : 1;
  const width = (size: number) => scale * rem * ((isCrowd ? 0.28 : 0.46) + size * 0.13);
  return (
    <g className={classes('dots', isCrowd && 'crowd')}>
      {bySize.map((d, size) => (
        <g key={size}>
          {!isCrowd && <path className="rim" d={d} strokeWidth={width(size) + 2} />}
          <path d={d} strokeWidth={width(size)} />
          {hollow && <path className="rim" d={d} strokeWidth={width(size) - 2.5 * scale} />}
        </g>
      ))}
    </g>
  );
}

/** A ring round each relevant document. */
export function Rings({ points }: { points: Point[] }) {
  const { ofWeights, rem } = useGeometry();
  const r = (points.length > 20 ? 0.42 : 0.72) * rem;
  const ring = `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  return (
    <path className="rings" d={points.map((point) => `M${pixel(ofWeights(...point))}${ring}`).join('')} />
  );
}

/** Labels for the largest piles of documents, where there is room for them. */
export function pileLabels(dots: DotList, geometry: Geometry, taken: Taken) {
  const { ofWeights, rem } = geometry;
  const labels: (Box & { text: string })[] = [];
  for (const [order, i] of layoutOf(dots, geometry).piles.entries()) {
    const text = `×${short(dots.count[i]!)}`;
    const [[x, y], half] = [ofWeights(dots.x[i]!, dots.y[i]!), halfOfText(text, rem, 0.05)];
    const places = [-1, 1].flatMap((down) =>
      [1, -1].map((across) =>
        keptInside({ at: [x + across * (half[0] + 0.3 * rem), y + down * 0.85 * rem], half }, geometry),
      ),
    );
    const { place, covered } = clearest(places, [...taken, ...labels]);
    if (covered === 0 || order === 0) labels.push({ ...place!, text });
  }
  return labels;
}

/** Names as short as a textbook's, such as B or d1, stand on the points. Otherwise ranks do. */
export const areNamed = (markers: Marker[]) => markers.every(({ title }) => /^\p{L}\d?$/u.test(title));

/** The leading documents, each with its rank or name. One that a better one would cover stays a plain dot. */
export function Leaders({ leaders, hollow }: { leaders: Marker[]; hollow: boolean }) {
  const { ofWeights, rem } = useGeometry();
  const named = areNamed(leaders);
  const badges: { text: string | number; at: Point }[] = [];
  for (const { rank, title, x, y } of leaders) {
    const at = ofWeights(x, y);
    if (badges.every((other) => Math.hypot(other.at[0] - at[0], other.at[1] - at[1]) > 0.7 * rem))
      badges.unshift({ text: named ? title : rank, at });
  }
  return badges.map(({ text, at }, i) => (
    <g key={i} className={classes('leader', hollow && 'hollow')} transform={placed(at)}>
      <circle r={0.52 * rem} />
      <text>{text}</text>
    </g>
  ));
}
