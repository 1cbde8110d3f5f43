import { classicOf } from '../../state/collections/find.ts';
import { useCollection } from '../../state/collections/open.ts';

/** The gains of p-norm on strict Boolean that Lee & Fox (1988) are quoted for. We have not read their set-up. */
export const PUBLISHED = { CISI: 0.79, CACM: 1.06, INSPEC: 2.1 };

export const CISI = classicOf('cisi')!;

/** Downloaded, or opened from its own files. An edited copy has another name. */
export const useIsCisi = () =>
  useCollection(({ open }) => open?.name.toUpperCase() === CISI.name && open.summary.size === CISI.size);
