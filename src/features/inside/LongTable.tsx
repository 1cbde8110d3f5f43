import type { ReactNode } from 'react';
import { classes } from '../../ui/classes.ts';
import { chooseRows } from '../../ui/row-keys.ts';
import type { useVirtualRows } from '../../ui/useVirtualRows.ts';
import './LongTable.css';

interface Props {
  label: string;
  className: string;
  view: ReturnType<typeof useVirtualRows>;
  total: number;
  /** The place of the first of the rows. */
  from: number;
  head: ReactNode;
  /** A row is chosen by the button in its first cell. */
  rows: { key: string; name: ReactNode; cells: ReactNode; isChosen: boolean; onChoose: () => void }[];
}

/** A table of which only the rows in view exist. */
export function LongTable({ label, className, view, total, from, head, rows }: Props) {
  return (
    <div className="inside-scroller" {...view.scroller}>
      <table className={classes('long-table', className)} aria-label={label} aria-rowcount={total + 1}>
        <thead>
          <tr aria-rowindex={1} style={{ height: view.extra }}>
            {head}
          </tr>
        </thead>
        <tbody style={{ height: view.height - view.extra }} onKeyDown={chooseRows}>
          {rows.map(({ key, name, cells, isChosen, onChoose }, i) => (
            <tr
              key={key}
              aria-rowindex={from + i + 2}
              style={{ top: (from + i) * view.rowHeight + view.shift, height: view.rowHeight }}
            >
              <th scope="row">
                <button aria-pressed={isChosen} onClick={onChoose}>
                  {name}
                </button>
              </th>
              {cells}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
