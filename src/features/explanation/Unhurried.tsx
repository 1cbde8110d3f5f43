import { Fragment, useEffect, useState, type ReactNode } from 'react';
import { whenDue } from '../../state/sight.ts';
import { useSight } from '../../state/useSight.ts';

/** A part of a panel. While it is off screen, it keeps what it shows until the changes pause. */
export function Unhurried({ children }: { children: ReactNode }) {
  const [ref, sight] = useSight();
  const [held, hold] = useState(children);
  if (held !== children && sight.getState()) hold(children);
  useEffect(() => whenDue(sight, () => hold(children)), [sight, children]);
  return <Fragment ref={ref}>{held}</Fragment>;
}
