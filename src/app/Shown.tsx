import { Fragment, useEffect, useRef, useState, type FragmentInstance, type ReactNode } from 'react';
import { Sight } from '../state/answers.ts';
import { useParts } from '../state/parts.ts';
import type { Part } from '../state/views/slides.ts';
import { Boundary } from '../ui/Boundary.tsx';

/** Tells its panels whether any of them is on screen. */
function Watched({ children }: { children: ReactNode }) {
  const panels = useRef<FragmentInstance>(null);
  const [sight] = useState(() => new Map<Element, boolean>());
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) sight.set(target, isIntersecting);
      for (const element of sight.keys()) if (!element.isConnected) sight.delete(element);
    });
    const watched = panels.current!;
    watched.observeUsing(observer);
    return () => watched.unobserveUsing(observer);
  }, [sight]);
  const [isSeen] = useState(() => () => sight.size === 0 || [...sight.values()].includes(true));
  return (
    <Sight value={isSeen}>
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
