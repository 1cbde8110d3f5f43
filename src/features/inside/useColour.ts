import { use } from 'react';
import { termClass, TermColours } from '../../figures/terms.tsx';
import { queryPieces } from '../../state/query.ts';

/** Gives the colour class for some query text, if it is about one term only. */
export function useColour() {
  const colours = use(TermColours);
  return (text = '') => {
    const [only, another] = new Set(queryPieces(text).flatMap(({ term }) => term ?? []));
    return only !== undefined && another === undefined ? termClass(colours, only) : undefined;
  };
}
