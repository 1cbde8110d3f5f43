import { useCallback, useLayoutEffect, useRef } from 'react';

/** A handler whose identity never changes, so that a memoised child need not render for it. */
export function useLatest(handler: () => void) {
  const latest = useRef(handler);
  useLayoutEffect(() => void (latest.current = handler));
  return useCallback(() => latest.current(), []);
}
