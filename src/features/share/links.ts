import { LINK_VERSION, writeSetup } from '../../state/link.ts';
import { withoutSource } from '../../state/navigate.ts';
import { pageAddress } from '../../state/page-address.ts';
import { formatParams } from '../../state/params.ts';
import { useSetup, type Setup, type Source } from '../../state/setup.ts';
import { tag } from '../../ui/picture/markup.ts';

/** The page as it is now, with its collection found at `source`. */
export function linkTo(source: Source, change: Partial<Setup> = {}) {
  const params = withoutSource(writeSetup({ ...useSetup.getState(), ...change }));
  return `${pageAddress()}#${formatParams({ ...params, v: `${LINK_VERSION}`, ...source })}`;
}

export const frameOf = (src: string, title: string, [width, height]: readonly [number, number]) =>
  tag('iframe', { src, title, width, height, style: 'border:0;max-width:100%', loading: 'lazy' });
