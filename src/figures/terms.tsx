import { createContext, use, type ReactNode } from 'react';
import type { Piece } from '../engine/ranking/highlight.ts';
import { classes } from '../ui/classes.ts';
import { plain } from '../ui/format.ts';

export const COLOURS = 8;
const CELL_DECIMALS = 12;

/** Each term's place among the colours, by the key of its words. */
export const TermColours = createContext<ReadonlyMap<string, number>>(new Map());

export const colourOf = (colours: ReadonlyMap<string, number>, term: string) =>
  (colours.get(term) ?? 0) % COLOURS;
export const termClass = (colours: ReadonlyMap<string, number>, term: string) =>
  `term term-${colourOf(colours, term)}`;

/** Text whose query terms are in their colours: as marks in a document, or as plain spans in a query or a plot. */
export function Pieces({ pieces, as: Tag = 'mark' }: { pieces: Piece[]; as?: 'mark' | 'span' | 'tspan' }) {
  const colours = use(TermColours);
  const nodes: ReactNode[] = [];
  for (const { text, amount, term, negated } of pieces) {
    const whole = amount === undefined ? text : text + plain(amount, CELL_DECIMALS);
    // Plain text takes the even places and terms the odd ones, so that another text rewrites them and replaces none.
    if (nodes.length % 2 !== Number(term !== undefined)) nodes.push(null);
    nodes.push(
      term === undefined ? (
        whole
      ) : (
        <Tag key={nodes.length} className={classes(termClass(colours, term), negated && 'negated')}>
          {whole}
        </Tag>
      ),
    );
  }
  return nodes;
}

/** The first characters of some pieces, for a label that has little room. */
export function shortened(pieces: Piece[], room: number) {
  return pieces.flatMap((piece) => {
    if (room < 0) return [];
    const text = piece.text.length > room ? `${piece.text.slice(0, room)}…` : piece.text;
    room -= piece.text.length;
    return { ...piece, text };
  });
}
