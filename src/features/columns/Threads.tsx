import { memo, type CSSProperties } from 'react';
import { markClass } from '../../figures/compare/Letter.tsx';
import { useHover } from '../../state/hover.ts';
import { classes } from '../../ui/classes.ts';
import { sameContent } from '../../ui/same-content.ts';
import type { Listing } from './types.ts';

/** The document on each line of a list. Between the two parts lies one line for all the rest. */
export const linesOf = ({ rows, further }: Listing) => [...rows, undefined, ...further].map((row) => row?.id);

interface Props {
  from: (string | undefined)[];
  to: (string | undefined)[];
  marked: string[];
}

/** Joins each document's place in one list to its place in the next. A unit of height is one line. */
export const Threads = memo(function Threads({ from, to, marked }: Props) {
  const hovered = useHover(({ document }) => document);
  const rest = from.indexOf(undefined);
  const height = Math.max(from.length, to.length);
  const prominence = (id: string) => Number(id === hovered || marked.includes(id));
  const ids = [...new Set([...from, ...to])]
    .filter((id) => id !== undefined)
    .sort((a, b) => prominence(a) - prominence(b));
  return (
    <svg
      className="threads"
      style={{ '--lines': height } as CSSProperties}
      viewBox={`0 -0.5 1 ${height}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {ids.map((id, i) => {
        const [start, end] = [from, to].map((lines) => (lines.includes(id) ? lines.indexOf(id) : rest));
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
}, sameContent);
