import { Fragment, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { TermColours } from '../../figures/terms.tsx';
import { whenDue } from '../../state/sight.ts';
import { useSight } from '../../state/useSight.ts';

/** A part of a panel. While it is off screen, it keeps what it shows, in its colours, until the changes pause. */
export function Unhurried({ children }: { children: ReactNode }) {
  const [ref, sight] = useSight();
  const colours = use(TermColours);
  const latest = useMemo(() => <TermColours value={colours}>{children}</TermColours>, [colours, children]);
  const [held, hold] = useState(latest);
  if (held !== latest && sight.getState()) hold(latest);
  useEffect(() => whenDue(sight, () => hold(latest)), [sight, latest]);
  return <Fragment ref={ref}>{held}</Fragment>;
}
