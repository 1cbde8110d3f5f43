import { lowerBound } from '../lower-bound.ts';
import { ZONES, type TextDocument, type Zone } from '../collection.ts';
import { occurrences } from '../indexing/matching.ts';
import { FIELDS } from '../indexing/stream.ts';
import type { Span } from '../problems.ts';
import { wordsKey } from '../query/tree.ts';
import { eachToken } from '../text/tokens.ts';
import type { Gathered } from './gather.ts';
import { signedTerms } from './plan.ts';

/** A stretch of text, plain or matching the query term whose words have this key. */
export interface Piece {
  text: string;
  /** A matrix's cell. It follows the text, in the reader's number format. */
  amount?: number;
  term?: string;
  negated?: boolean;
}

type Mark = Span & { term: string; negated: boolean };

/** Where the query matches in one zone. It asks the matcher that counts, so marks and counts agree. */
function marksIn({ index, written, terms }: Gathered, document: number, zone: Zone, text: string) {
  const field = document * FIELDS + ZONES.indexOf(zone);
  const first = index.stream.fieldStarts[field]!;
  const found = (written ? signedTerms(written) : []).flatMap(({ term, negated }) => {
    const { matcher, documents } = terms[term.column]!;
    if (documents[lowerBound(documents, document)] !== document) return [];
    const { near, words } = matcher;
    const sides = near ? [matcher, { ...matcher, words: near.words, near: { ...near, words } }] : [matcher];
    return sides.flatMap((side) =>
      occurrences(index, side, field).map((position) => ({
        from: position - first,
        to: position - first + side.words.length - 1,
        term: wordsKey(term.words),
        negated,
      })),
    );
  });
  if (found.length === 0) return [];

  const [starts, ends]: [number[], number[]] = [[], []];
  eachToken(text, (start, end) => {
    starts.push(start);
    ends.push(end);
  });
  return found
    .map(({ from, to, ...mark }): Mark => ({ start: starts[from]!, end: ends[to]!, ...mark }))
    .sort((a, b) => a.start - b.start || b.end - a.end);
}

function piecesOf(text: string, marks: Mark[], { start, end }: Span) {
  const pieces: Piece[] = [];
  let at = start;
  const plainUpTo = (to: number) => (at === start && start > 0 ? '…' : '') + text.slice(at, to);
  for (const { term, negated, ...mark } of marks) {
    if (mark.start < at || mark.end > end) continue;
    pieces.push({ text: plainUpTo(mark.start) }, { text: text.slice(mark.start, mark.end), term, negated });
    at = mark.end;
  }
  pieces.push({ text: plainUpTo(end) + (end < text.length ? '…' : '') });
  return pieces.filter((piece) => piece.text !== '');
}

/** One zone with its matches marked, cut after `length` characters. */
export function highlight(
  gathered: Gathered,
  number: number,
  document: TextDocument,
  zone: Zone,
  length: number,
) {
  const text = document[zone] ?? '';
  return piecesOf(text, marksIn(gathered, number, zone, text), {
    start: 0,
    end: Math.min(text.length, length),
  });
}

const SNIPPET = { lead: 30, visible: 70, length: 240, marksTried: 100 };

/** The stretch of the abstract or text that shows the most distinct query terms early on. */
export function snippet(gathered: Gathered, number: number, document: TextDocument) {
  const candidates = (['abstract', 'text'] as const).flatMap((zone) => {
    const text = document[zone] ?? '';
    if (text.trim() === '') return [];
    const marks = marksIn(gathered, number, zone, text);
    const tried = marks.slice(0, SNIPPET.marksTried);
    const leadIns = tried.map(({ start }) => {
      const space = text.indexOf(' ', start - SNIPPET.lead);
      return start <= SNIPPET.lead ? 0 : space >= 0 && space < start ? space + 1 : start;
    });
    return [0, ...leadIns].map((start) => {
      const shown = tried.filter((mark) => mark.start >= start && mark.end <= start + SNIPPET.visible);
      return { text, marks, start, merit: new Set(shown.map(({ term }) => term)).size };
    });
  });
  const [best] = candidates.sort((a, b) => b.merit - a.merit);
  if (!best) return [];
  const { text, marks, start } = best;
  return piecesOf(text, marks, { start, end: Math.min(text.length, start + SNIPPET.length) });
}
