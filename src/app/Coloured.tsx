import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { colourOf, TermColours } from '../figures/terms.tsx';
import { useAnswer } from '../state/answers.ts';
import { useHover } from '../state/hover.ts';
import { readingOf } from '../state/query.ts';

/** Gives the query's terms their colours, and lights up those that are pointed at. */
export function Coloured({ children }: { children: ReactNode }) {
  // The colours change when the panels do. Any sooner, and the panels would be drawn twice for each key.
  const answered = useAnswer('nothing', ({ run: { query } }) => ({ query }));
  const keys = JSON.stringify([...readingOf(answered?.request.query ?? '').colours]);
  const colours = useMemo(() => new Map(JSON.parse(keys) as [string, number][]), [keys]);
  const lit = useHover(({ terms }) => terms).map((term) => [`--lit-${colourOf(colours, term)}`, '28%']);
  return (
    <main style={Object.fromEntries(lit) as CSSProperties}>
      <TermColours value={colours}>{children}</TermColours>
    </main>
  );
}
