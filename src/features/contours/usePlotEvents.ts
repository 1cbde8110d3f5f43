import { useState } from 'react';
import type { Entry } from '../../engine/editing/sheet.ts';
import type { Point } from '../../engine/ranking/contours.ts';
import { rounded } from '../../engine/ranking/score.ts';
import type { PlotEvents } from '../../figures/plot/Pointer.tsx';
import { ask } from '../../state/answers.ts';
import { edit } from '../../state/collections/edits.ts';
import { hoverDocument } from '../../state/hover.ts';
import { tell } from '../../state/messages.ts';
import { setSetup } from '../../state/setup.ts';
import { axisTexts } from './axes.ts';
import type { Plotted } from './types.ts';

/** A point that is dragged edits the matrix where it can, and otherwise leaves a what-if probe. */
export function usePlotEvents({ clause, axes, figures, columns, viewport }: Plotted) {
  const [placed, setPlaced] = useState<{ at: Point; on: string }>();
  // A probe means nothing on other axes.
  const axesKey = [...axisTexts(clause, 'or', axes), viewport].join();

  const events: PlotEvents = {
    onHover: hoverDocument,
    onSelect: (number) => void ask('idOf', { number }).then((doc) => setSetup({ doc })),
    onRemoveProbe: () => setPlaced(undefined),
    onMove(to, row, gesture) {
      if (!columns || row === undefined) return setPlaced({ at: to, on: axesKey });
      const entries = columns.map((column, axis): Entry => {
        const isNegated = figures[0]!.plane.clause.operands[axis]!.kind === 'not';
        return [row, column, String(isNegated ? rounded(1 - to[axis]!) : to[axis])];
      });
      void edit({ type: 'enter', entries }, gesture).then((problem) => problem && tell(problem));
    },
  };
  return { events, probe: placed?.on === axesKey ? placed.at : undefined };
}
