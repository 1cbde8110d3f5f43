import { lazy, memo, Suspense } from 'react';
import { fixed, plain } from '../ui/format.ts';

const Typeset = lazy(() => import('./Typeset.tsx'));

/** A number in LaTeX. One that is rounded shows all four decimals; a bare comma would be set as punctuation. */
export function latexNumber(value: number) {
  if (value === Infinity) return '\\infty';
  return (value === Number(value.toFixed(4)) ? plain(value) : fixed(value, 4)).replace(',', '{,}');
}

/** Only formulas of ours and numbers go in here, never a user's text. The typesetter loads after the first paint. */
export const Formula = memo(function Formula({ latex }: { latex: string }) {
  return (
    <Suspense>
      <Typeset latex={latex} />
    </Suspense>
  );
});
