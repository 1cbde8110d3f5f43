import { useId, useMemo, type PointerEvent } from 'react';
import type { Crossing } from '../../engine/comparison/curves.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { useSize } from '../../ui/useSize.ts';
import { layoutOf } from './curve-layout.ts';
import { CurveAxes } from './CurveAxes.tsx';
import './CurveChart.css';
import { shareOf, stopAt } from './sweep-axis.ts';
import { Tracks, type Tracked } from './Tracks.tsx';

interface Props<Marked extends Crossing> extends Tracked<Marked> {
  label: string;
  value: number;
  /** The ids of A and B. */
  marked: string[];
  onChange: (value: number) => void;
}

/** Rank or score against a parameter. Pressing or dragging on it sets the parameter. */
export function CurveChart<Marked extends Crossing>(props: Props<Marked>) {
  const { measure, stops, curves, crossings, marked, hovered, describe, onHover } = props;
  const [ref, { width, height, rem }] = useSize();
  const clip = useId();
  const isRank = measure === 'rank';

  const layout = useMemo(
    () => layoutOf(curves, isRank, width, height, rem),
    [curves, isRank, width, height, rem],
  );
  const { box, low, high, x } = layout;
  const [onPick, onCrossing] = [useLatest(props.onPick), useLatest(props.onCrossing)];

  function drag(event: PointerEvent<SVGRectElement>) {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const area = event.currentTarget.getBoundingClientRect();
    props.onChange(stopAt(stops, (event.clientX - area.left) / area.width));
  }

  const area = { x: box.left, y: box.top, width: box.right - box.left, height: box.bottom - box.top };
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
            <path className="curve-now" d={`M${now} ${box.top}V${box.bottom}`} />
            <Tracks
              {...{ layout, clip, curves, crossings, measure, stops, hovered, describe }}
              {...{ onPick, onHover, onCrossing }}
              a={marked[0]}
              b={marked[1]}
            />
          </svg>
        </>
      )}
    </div>
  );
}
