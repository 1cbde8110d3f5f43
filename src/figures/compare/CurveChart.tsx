import { useId, useMemo, type CSSProperties, type PointerEvent } from 'react';
import { DEEPEST_RANK, type Crossing, type Curve } from '../../engine/comparison/curves.ts';
import { classes } from '../../ui/classes.ts';
import { useSize } from '../../ui/useSize.ts';
import { pixel } from '../plot/geometry.ts';
import { CurveAxes } from './CurveAxes.tsx';
import './CurveChart.css';
import { markClass } from './Letter.tsx';
import { shareOf, slanted, spread, stopAt } from './sweep-axis.ts';

interface Props<Marked extends Crossing> {
  measure: 'rank' | 'score';
  label: string;
  stops: number[];
  curves: (Curve & { id: string; title: string })[];
  crossings: Marked[];
  value: number;
  /** The ids of A and B. */
  marked: string[];
  hovered: unknown;
  describe: (crossing: Marked) => string;
  onChange: (value: number) => void;
  onCrossing: (crossing: Marked) => void;
  onPick: (id: string, as: 'a' | 'b') => void;
  onHover: (id: string | undefined) => void;
}

/** Muted, and clear of the colours of A and B. They only help the eye along a line, which is named at its end. */
const HUES = [250, 150, 85, 205, 120, 275, 60, 180];

function rangeOf(curves: Curve[], isRank: boolean) {
  if (isRank)
    return [0.5, Math.min(DEEPEST_RANK, Math.max(...curves.flatMap(({ ranks }) => ranks))) + 0.5] as const;
  const scores = curves.flatMap((curve) => curve.scores);
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const margin = (high - low) * 0.05 || 0.05;
  return [low - margin, high + margin] as const;
}

/** Rank or score against a parameter. Pressing or dragging on it sets the parameter. */
export function CurveChart<Marked extends Crossing>(props: Props<Marked>) {
  const { measure, stops, curves, crossings, marked, hovered } = props;
  const [ref, { width, height, rem }] = useSize();
  const clip = useId();
  const isRank = measure === 'rank';

  const { box, low, high, x, y, paths, labels } = useMemo(() => {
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
    return { box, low, high, x, y, paths, labels: ends.map((end, i) => ({ end, place: places[i]! })) };
  }, [width, height, rem, curves, isRank]);

  function drag(event: PointerEvent<SVGRectElement>) {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const area = event.currentTarget.getBoundingClientRect();
    props.onChange(stopAt(stops, (event.clientX - area.left) / area.width));
  }

  const area = { x: box.left, y: box.top, width: box.right - box.left, height: box.bottom - box.top };
  const lookOf = (id: string) => classes('curve', markClass(marked.indexOf(id)), id === hovered && 'pointed');
  const room = Math.floor((width - box.right - 1.2 * rem) / (0.43 * rem));
  const now = x(shareOf(stops, props.value));
  return (
    <div className={`curve-chart of-${measure}`} ref={ref} role="img" aria-label={props.label}>
      {area.width > 0 && (
        <>
          <CurveAxes {...box} {...{ stops, low, high, isRank }} />
          <svg className="curve-layers" width={width} height={height}>
            <clipPath id={clip}>
              <rect {...area} />
            </clipPath>
            <rect {...area} className="curve-area" onPointerDown={drag} onPointerMove={drag} />
            {curves.map(({ id, title }, i) => (
              <g key={id} className={lookOf(id)} style={{ '--hue': HUES[i % HUES.length] } as CSSProperties}>
                <path d={paths[i]} clipPath={`url(#${clip})`} />
                <path
                  className="tie-line"
                  d={`M${box.right + 2} ${labels[i]!.end}L${box.right + 0.9 * rem} ${labels[i]!.place}`}
                />
                <text
                  x={box.right + 1.1 * rem}
                  y={labels[i]!.place}
                  onClick={({ shiftKey }) => props.onPick(id, shiftKey ? 'b' : 'a')}
                  onPointerEnter={() => props.onHover(id)}
                  onPointerLeave={() => props.onHover(undefined)}
                >
                  {title.length > room ? `${title.slice(0, room - 1).trimEnd()}…` : title}
                </text>
              </g>
            ))}
            <path className="curve-now" d={`M${now} ${box.top}V${box.bottom}`} />
            {crossings.map(
              (crossing, i) =>
                crossing[measure] <= high && (
                  <circle
                    key={i}
                    className="curve-crossing"
                    cx={x(shareOf(stops, crossing.value))}
                    cy={y(crossing[measure])}
                    r={(isRank ? 0.27 : 0.2) * rem}
                    onClick={() => props.onCrossing(crossing)}
                  >
                    <title>{props.describe(crossing)}</title>
                  </circle>
                ),
            )}
          </svg>
        </>
      )}
    </div>
  );
}
