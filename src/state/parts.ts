import { useMemo } from 'react';
import { useSetup } from './setup.ts';
import { partsShown } from './views/slides.ts';

/** Tells whether a panel or control is on show: always, unless the page is an embed. */
export function useParts() {
  const embed = useSetup(({ slides }) => slides.embed);
  const view = useSetup((setup) => setup.view);
  return useMemo(() => partsShown(embed, view), [embed, view]);
}
