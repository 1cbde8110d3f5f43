import type { CSSProperties } from 'react';
import { markClass } from '../../figures/compare/Letter.tsx';
import { useHover } from '../../state/hover.ts';
import { classes } from '../../ui/classes.ts';
import type { Listing } from './types.ts';

/** The line of a list that shows each document. Between the two parts lies one line for all the rest. */
const linesOf = ({ rows, further }: Listing) =>
  new Map([
    ...rows.map(({ id }, i) => [id, i] as const),
    ...further.map(({ id }, i) => [id, rows.length + 1 + i] as const),
  ]);

/** Joins each document's place in one list to its place in the next. A unit of height is one line. */
export function Threads({ from, to, marked }: { from: Listing; to: Listing; marked: string[] }) {
  const hovered = useHover(({ document }) => document);
  const [left, right] = [linesOf(from), linesOf(to)];
  const rest = from.rows.length;
  const height = rest + 1 + Math.max(from.further.length, to.further.length);
  const prominence = (id: string) => Number(id === hovered || marked.includes(id));
  const ids = [...new Set([...left.keys(), ...right.keys()])].sort((a, b) => prominence(a) - prominence(b));
  return (
    <svg
      className="threads"
      style={{ '--lines': height } as CSSProperties}
      viewBox={`0 -0.5 1 ${height}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {ids.map((id, i) => {
        const [start, end] = [left.get(id) ?? rest, right.get(id) ?? rest];
        return (
          <path
            key={i}
            className={classes(
              markClass(marked.indexOf(id)),
              id === hovered && 'pointed',
              (start === rest || end === rest) && 'leaving',
            )}
            d={`M0 ${start}C0.45 ${start} 0.55 ${end} 1 ${end}`}
          />
        );
      })}
    </svg>
  );
}
