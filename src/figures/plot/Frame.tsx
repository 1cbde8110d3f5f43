import { createContext, lazy, Suspense, use, type ReactNode } from 'react';
import { GeometryContext, type Geometry } from './geometry.ts';

// The ranking need not wait for recharts to load.
const Chart = lazy(() => import('./Chart.tsx'));

// The layers reach their place in the chart through context, so that the chart's own props never change.
const Layers = createContext<ReactNode>(null);
const CurrentLayers = () => use(Layers);
const SLOT = <CurrentLayers />;

export function Frame({ geometry, children }: { geometry: Geometry; children: ReactNode }) {
  return (
    <GeometryContext value={geometry}>
      <Layers value={children}>
        <Suspense>
          <Chart geometry={geometry}>{SLOT}</Chart>
        </Suspense>
      </Layers>
    </GeometryContext>
  );
}
