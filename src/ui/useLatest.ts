import { useCallback, useLayoutEffect, useRef } from 'react';

/** A handler whose identity never changes, so that a memoised child need not render for it. */
export function useLatest<Given extends unknown[]>(handler: (...given: Given) => void) {
  const latest = useRef(handler);
  useLayoutEffect(() => void (latest.current = handler));
  return useCallback((...given: Given) => latest.current(...given), []);
}
