import { DEEPEST_RANK, type Curve } from '../../engine/comparison/curves.ts';
import { pixel } from '../plot/geometry.ts';
import { slanted, spread } from './sweep-axis.ts';

function rangeOf(curves: Curve[], isRank: boolean) {
  if (isRank)
    return [0.5, Math.min(DEEPEST_RANK, Math.max(...curves.flatMap(({ ranks }) => ranks))) + 0.5] as const;
  const scores = curves.flatMap((curve) => curve.scores);
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const margin = (high - low) * 0.05 || 0.05;
  return [low - margin, high + margin] as const;
}

/** The chart's box and scales, each curve's path, and where its name goes. */
export function layoutOf(curves: Curve[], isRank: boolean, width: number, height: number, rem: number) {
  const right = width - Math.round(Math.min(11 * rem, 0.3 * width));
  const box = {
    width,
    height,
    left: Math.round(2.8 * rem),
    right,
    top: 4,
    bottom: height - Math.round(1.5 * rem),
  };
  const [low, high] = rangeOf(curves, isRank);
  const x = (share: number) => box.left + share * (box.right - box.left);
  const y = (level: number) =>
    box.top + ((isRank ? level - low : high - level) / (high - low)) * (box.bottom - box.top);
  const levels = curves.map((curve) => (isRank ? slanted(curve.ranks) : curve.scores));
  const paths = levels.map(
    (line) => `M${line.map((level, i) => pixel([x(i / (line.length - 1)), y(level)])).join('L')}`,
  );
  const ends = levels.map((line) => Math.min(box.bottom, y(line.at(-1)!)));
  const places = spread(ends, 0.95 * rem, box.top + 0.3 * rem, box.bottom);
  return { rem, box, low, high, x, y, paths, labels: ends.map((end, i) => ({ end, place: places[i]! })) };
}
