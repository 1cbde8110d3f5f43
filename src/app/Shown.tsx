import type { ReactNode } from 'react';
import { useParts } from '../state/parts.ts';
import type { Part } from '../state/views/slides.ts';
import { Boundary } from '../ui/Boundary.tsx';

/** A panel that keeps its faults to itself, and that an embed may leave out. */
export function Shown({ part, children }: { part: Part; children: ReactNode }) {
  return useParts()(part) && <Boundary>{children}</Boundary>;
}
