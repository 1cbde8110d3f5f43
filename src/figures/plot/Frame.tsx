import { lazy, Suspense, useMemo, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Viewport } from '../../engine/ranking/scatter.ts';
import { useSize } from '../../ui/useSize.ts';
import { geometryOf, GeometryContext } from './geometry.ts';
import { Ticks } from './Ticks.tsx';

// The ranking need not wait for recharts to load.
const Chart = lazy(() => import('./Chart.tsx'));

/** A square with its axes, as wide as the room that it is given. Its layers find it with `useGeometry`. */
export function Frame({
  viewport: [[x0, x1], [y0, y1]],
  children,
}: {
  viewport: Viewport;
  children: ReactNode;
}) {
  const [ref, { width, rem }] = useSize();
  // Through a portal the layers are drawn in the chart, and neither their updates nor their events pass through it.
  const [slot, setSlot] = useState<SVGGElement | null>(null);
  const geometry = useMemo(
    () =>
      geometryOf(width, rem, [
        [x0, x1],
        [y0, y1],
      ]),
    [width, rem, x0, x1, y0, y1],
  );
  return (
    <div className="plot" ref={ref}>
      {geometry.side > 0 && (
        <Suspense>
          <Chart ref={setSlot} width={geometry.width} height={geometry.height} {...geometry.margin} />
        </Suspense>
      )}
      {geometry.side > 0 &&
        slot &&
        createPortal(
          <GeometryContext value={geometry}>
            <Ticks />
            {children}
          </GeometryContext>,
          slot,
        )}
    </div>
  );
}
