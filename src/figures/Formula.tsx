import { lazy, memo, Suspense } from 'react';
import { plain } from '../ui/format.ts';

const Typeset = lazy(() => import('./Typeset.tsx'));

/** A number in LaTeX, where a bare decimal comma would be set as punctuation. */
export const latexNumber = (value: number) =>
  value === Infinity ? '\\infty' : plain(value).replace(',', '{,}');

/** Only formulas of ours and numbers go in here, never a user's text. The typesetter loads after the first paint. */
export const Formula = memo(function Formula({ latex }: { latex: string }) {
  return (
    <Suspense>
      <Typeset latex={latex} />
    </Suspense>
  );
});
