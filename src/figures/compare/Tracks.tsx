import { memo, type CSSProperties } from 'react';
import type { Crossing, Curve } from '../../engine/comparison/curves.ts';
import { classes } from '../../ui/classes.ts';
import type { layoutOf } from './curve-layout.ts';
import { markClass } from './Letter.tsx';
import { shareOf } from './sweep-axis.ts';

export interface Tracked<Marked extends Crossing> {
  measure: 'rank' | 'score';
  stops: number[];
  curves: (Curve & { id: string; title: string })[];
  crossings: Marked[];
  hovered: unknown;
  describe: (crossing: Marked) => string;
  onCrossing: (crossing: Marked) => void;
  onPick: (id: string, as: 'a' | 'b') => void;
  onHover: (id: string | undefined) => void;
}

interface Props<Marked extends Crossing> extends Tracked<Marked> {
  layout: ReturnType<typeof layoutOf>;
  /** The id of the clip path that keeps the lines in the box. */
  clip: string;
  a: string | undefined;
  b: string | undefined;
}

/** Muted, and clear of the colours of A and B. They only help the eye along a line, which is named at its end. */
const HUES = [250, 150, 85, 205, 120, 275, 60, 180];

function Drawn<Marked extends Crossing>({ layout, measure, ...props }: Props<Marked>) {
  const { rem, box, high, x, y, paths, labels } = layout;
  const room = Math.floor((box.width - box.right - 1.2 * rem) / (0.43 * rem));
  return (
    <>
      {props.curves.map(({ id, title }, i) => (
        <g
          key={id}
          className={classes(
            'curve',
            markClass([props.a, props.b].indexOf(id)),
            id === props.hovered && 'pointed',
          )}
          style={{ '--hue': HUES[i % HUES.length] } as CSSProperties}
        >
          <path d={paths[i]} clipPath={`url(#${props.clip})`} />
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
      {props.crossings.map(
        (crossing, i) =>
          crossing[measure] <= high && (
            <circle
              key={i}
              className="curve-crossing"
              cx={x(shareOf(props.stops, crossing.value))}
              cy={y(crossing[measure])}
              r={(measure === 'rank' ? 0.27 : 0.2) * rem}
              onClick={() => props.onCrossing(crossing)}
            >
              <title>{props.describe(crossing)}</title>
            </circle>
          ),
      )}
    </>
  );
}

/** The curves with their names and crossings: all that stays as it is while the parameter moves. */
export const Tracks = memo(Drawn) as typeof Drawn;
