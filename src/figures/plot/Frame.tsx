import { createContext, lazy, Suspense, use, useMemo, type ReactNode } from 'react';
import type { Viewport } from '../../engine/ranking/scatter.ts';
import { useSize } from '../../ui/useSize.ts';
import { geometryOf, GeometryContext } from './geometry.ts';
import { Ticks } from './Ticks.tsx';

// The ranking need not wait for recharts to load.
const Chart = lazy(() => import('./Chart.tsx'));

// The layers reach their place in the chart through context, so that the chart's own props never change.
const Layers = createContext<ReactNode>(null);
const CurrentLayers = () => use(Layers);
const SLOT = (
  <>
    <Ticks />
    <CurrentLayers />
  </>
);

/** A square with its axes, as wide as the room that it is given. Its layers find it with `useGeometry`. */
export function Frame({
  viewport: [[x0, x1], [y0, y1]],
  children,
}: {
  viewport: Viewport;
  children: ReactNode;
}) {
  const [ref, { width, rem }] = useSize();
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
        <GeometryContext value={geometry}>
          <Layers value={children}>
            <Suspense>
              <Chart width={geometry.width} height={geometry.height} {...geometry.margin}>
                {SLOT}
              </Chart>
            </Suspense>
          </Layers>
        </GeometryContext>
      )}
    </div>
  );
}
