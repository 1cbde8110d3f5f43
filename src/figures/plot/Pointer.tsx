import { useRef, type KeyboardEvent, type PointerEvent } from 'react';
import type { Point } from '../../engine/ranking/contours.ts';
import type { Dots } from '../../engine/ranking/scatter.ts';
import type { Marker } from './Dots.tsx';
import { useGeometry } from './geometry.ts';

export interface PlotEvents {
  onHover: (document: number | undefined) => void;
  onSelect: (document: number) => void;
  /** A document is dragged, or else the probe. Moves of one drag share their `gesture`. */
  onMove: (to: Point, document: number | undefined, gesture: object) => void;
  onRemoveProbe: () => void;
}

interface Props extends PlotEvents {
  dots: Dots;
  leaders: Marker[];
  selected: Marker;
  probe: Point | undefined;
  /** What a screen reader says of the point that the arrow keys move. */
  label: string;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
const DRAG_START = 4;

/** The top layer, which takes the pointer and the keyboard. */
export function Pointer({
  dots,
  leaders,
  selected,
  probe,
  label,
  onHover,
  onSelect,
  onMove,
  onRemoveProbe,
}: Props) {
  const { ofWeights, weightsOfPixel, viewport, left, top, side, rem } = useGeometry();
  const drag = useRef<{ from: Point; document: number | undefined; moved: boolean }>(undefined);
  const keyed = useRef<{ at: Point; document: number; time: number }>(undefined);
  const handle = probe ?? ([selected.x, selected.y] as const);

  const stepOf = (axis: number) =>
    10 ** Math.floor(Math.log10(viewport[axis]![1] - viewport[axis]![0]) - 1.6);
  const snapped = (point: Point) =>
    point.map((value, axis) => {
      const [low, high] = viewport[axis]!;
      return Math.min(
        high,
        Math.max(low, Number((Math.round(value / stepOf(axis)) * stepOf(axis)).toFixed(6))),
      );
    }) as unknown as Point;

  function pixelOf(event: PointerEvent<SVGGElement>): Point {
    const box = event.currentTarget.ownerSVGElement!.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  /** The nearest document within reach. Of several in one place, the one that is drawn on top. */
  function documentAt([px, py]: Point) {
    let nearest: { document: number | undefined; distance: number } = {
      document: undefined,
      distance: 0.85 * rem,
    };
    const consider = (document: number | undefined, at: Point) => {
      const [x, y] = ofWeights(...at);
      const distance = Math.hypot(x - px, y - py);
      if (distance < nearest.distance - 0.5) nearest = { document, distance };
    };
    if (probe) consider(undefined, probe);
    for (const { number, x, y } of [selected, ...leaders]) consider(number, [x, y]);
    dots.document.forEach((document, i) => consider(document, [dots.x[i]!, dots.y[i]!]));
    return nearest.document;
  }

  function onPointerDown(event: PointerEvent<SVGGElement>) {
    if (event.button !== 0) return;
    const from = pixelOf(event);
    drag.current = { from, document: documentAt(from), moved: false };
    event.currentTarget.setPointerCapture(event.pointerId);
    event.currentTarget.querySelector('circle')!.focus({ preventScroll: true });
    if (drag.current.document !== undefined) onSelect(drag.current.document);
  }

  function onPointerMove(event: PointerEvent<SVGGElement>) {
    const [at, gesture] = [pixelOf(event), drag.current];
    if (!gesture) return onHover(documentAt(at));
    gesture.moved ||= Math.hypot(at[0] - gesture.from[0], at[1] - gesture.from[1]) > DRAG_START;
    if (!gesture.moved) return;
    onHover(undefined);
    onMove(snapped(weightsOfPixel(at)), gesture.document, gesture);
  }

  function onPointerUp() {
    const gesture = drag.current;
    if (gesture && !gesture.moved && gesture.document === undefined)
      onMove(snapped(weightsOfPixel(gesture.from)), undefined, gesture);
    drag.current = undefined;
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') onRemoveProbe();
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    // Keys can come faster than answers, so a run of them counts on from its own last step.
    const continues =
      keyed.current?.document === selected.number && event.timeStamp - keyed.current.time < 500;
    const gesture = continues
      ? keyed.current!
      : (keyed.current = { at: handle, document: selected.number, time: 0 });
    const step = (axis: 0 | 1) => gesture.at[axis] + arrow[axis] * stepOf(axis) * (event.shiftKey ? 10 : 1);
    Object.assign(gesture, { at: snapped([step(0), step(1)]), time: event.timeStamp });
    if (!probe) onSelect(selected.number);
    onMove(gesture.at, probe ? undefined : selected.number, gesture);
  }

  const [x, y] = ofWeights(...handle);
  return (
    <g
      className="pointer"
      {...{ onPointerDown, onPointerMove, onPointerUp }}
      onPointerCancel={() => (drag.current = undefined)}
      onPointerLeave={() => onHover(undefined)}
      // The chart would take the focus from the handle.
      onMouseDown={(event) => event.preventDefault()}
    >
      <rect x={left - 0.6 * rem} y={top - 0.6 * rem} width={side + 1.2 * rem} height={side + 1.2 * rem} />
      <circle
        cx={x}
        cy={y}
        r={0.95 * rem}
        tabIndex={0}
        role="application"
        aria-label={label}
        onKeyDown={onKeyDown}
        ref={blockTouchScroll}
      />
    </g>
  );
}

/** A finger on the handle drags it, and anywhere else scrolls the page. CSS cannot say that of a part of an SVG. */
function blockTouchScroll(handle: SVGCircleElement) {
  const block = (event: Event) => event.preventDefault();
  handle.addEventListener('touchstart', block, { passive: false });
  return () => handle.removeEventListener('touchstart', block);
}
