import { useState, type UIEvent } from 'react';
import { useAnswer } from '../../state/answers.ts';
import { useVirtualRows } from '../../ui/useVirtualRows.ts';
import type { Cell } from './cells.ts';
import { cellText } from './useSheetCursor.ts';

const ROW_REM = 1.7;
const COLUMN_REM = 5;

/** The part of the matrix that is in view, and the text of its cells. Any other cell reads as empty. */
export function useSheetWindow(height: number) {
  const view = useVirtualRows(height + 1, ROW_REM, ROW_REM);
  const columnWidth = Math.round(COLUMN_REM * view.rem);
  const [firstColumn, setFirstColumn] = useState(0);
  const endColumn = firstColumn + Math.ceil(view.width / columnWidth) + 1;
  const answer = useAnswer('sheet', () => ({
    rows: [view.from, view.to],
    columns: [firstColumn, endColumn],
  }));

  function textAt({ row, column }: Cell) {
    if (!answer) return '';
    const [line, at] = [answer.value.rows[row - answer.request.rows[0]], column - answer.request.columns[0]];
    if (row < 0 || column < 0) return (row < 0 ? answer.value.labels[at] : line?.id) ?? '';
    const value = line?.cells[at];
    return value === undefined ? '' : cellText(value);
  }

  function onScroll(event: UIEvent) {
    view.scroller.onScroll(event);
    setFirstColumn(Math.floor(event.currentTarget.scrollLeft / columnWidth));
  }

  return { ...view, scroller: { ...view.scroller, onScroll }, columnWidth, firstColumn, endColumn, textAt };
}
