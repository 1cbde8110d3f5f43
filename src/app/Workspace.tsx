import { lazy, Suspense, type CSSProperties, type FC } from 'react';
import { ModelBar } from '../features/model/ModelBar.tsx';
import { QueryBox } from '../features/query/QueryBox.tsx';
import { Settings } from '../features/settings/Settings.tsx';
import { ExportButton } from '../features/slides/ExportButton.tsx';
import { useParts } from '../state/parts.ts';
import { useIsStale } from '../state/query.ts';
import { useSetup, type View } from '../state/setup.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { classes } from '../ui/classes.ts';
import { ExportControl } from '../ui/Panel.tsx';
import { useSize } from '../ui/useSize.ts';
import { Coloured } from './Coloured.tsx';
import { Explore } from './Explore.tsx';

/** Each view, and whether it follows the query, and the one model that the bar sets. */
const VIEW_PARTS: Record<View, { Panels: FC; hasQuery: boolean; hasModelBar: boolean }> = {
  explore: { Panels: Explore, hasQuery: true, hasModelBar: true },
  compare: { Panels: lazy(() => import('./Compare.tsx')), hasQuery: true, hasModelBar: false },
  index: { Panels: lazy(() => import('./IndexView.tsx')), hasQuery: true, hasModelBar: false },
  evaluate: { Panels: lazy(() => import('./Evaluate.tsx')), hasQuery: false, hasModelBar: false },
  learn: { Panels: lazy(() => import('./Learn.tsx')), hasQuery: false, hasModelBar: false },
};

/** The query and the model, which stay in view, above the panels of the current view. */
export function Workspace() {
  const view = useSetup((setup) => setup.view);
  const isEmbed = useSetup(({ slides }) => slides.embed !== undefined);
  const shows = useParts();
  const settings = shows('settings') && <Settings />;
  const [hasPicker, hasSliders] = [shows('models'), shows('sliders')];
  const isStale = useIsStale();
  const [controls, { height }] = useSize();
  const { Panels, hasQuery, hasModelBar } = VIEW_PARTS[view];
  return (
    <Coloured>
      {hasQuery && (
        <div className="controls" ref={controls}>
          <Boundary>
            {shows('query') ? <QueryBox>{settings}</QueryBox> : settings}
            {hasModelBar && (hasPicker || hasSliders) && <ModelBar {...{ hasPicker, hasSliders }} />}
          </Boundary>
        </div>
      )}
      <div
        className={classes('view', isStale && hasQuery && 'stale')}
        style={{ '--controls-height': `${height}px` } as CSSProperties}
      >
        <Boundary key={view}>
          <Suspense>
            <ExportControl value={isEmbed ? undefined : ExportButton}>
              <Panels />
            </ExportControl>
          </Suspense>
        </Boundary>
      </div>
    </Coloured>
  );
}
