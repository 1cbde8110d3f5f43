import { Fragment, type ReactNode } from 'react';
import { useParts } from '../state/parts.ts';
import { Sight } from '../state/sight.ts';
import { useSight } from '../state/useSight.ts';
import type { Part } from '../state/views/slides.ts';
import { Boundary } from '../ui/Boundary.tsx';

/** Tells its panels whether any of them is on screen. */
function Watched({ children }: { children: ReactNode }) {
  const [panels, sight] = useSight();
  return (
    <Sight value={sight}>
      <Fragment ref={panels}>{children}</Fragment>
    </Sight>
  );
}

/** A panel that keeps its faults to itself, and that an embed may leave out. */
export function Shown({ part, children }: { part: Part; children: ReactNode }) {
  return (
    useParts()(part) && (
      <Boundary>
        <Watched>{children}</Watched>
      </Boundary>
    )
  );
}
