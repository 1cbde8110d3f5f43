import { useState } from 'react';
import { useVirtualRows } from '../../ui/useVirtualRows.ts';

const HEAD_REM = 1.9;

/** The rows in view of a list whose length comes with the answer for those rows. Report it while rendering. */
export function useLongRows(rowRem: number) {
  const [total, setTotal] = useState(0);
  const view = useVirtualRows(total, rowRem, HEAD_REM);
  return [view, (answered: number) => answered !== total && setTotal(answered)] as const;
}
