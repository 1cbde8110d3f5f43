import { useEffect, useRef, useState } from 'react';

/** Follows a value at once, but sits out the rest of a burst of changes, and then takes the last. */
export function useRested<Value>(value: Value, pauseMs: number) {
  const [rested, setRested] = useState(value);
  const changedAt = useRef(-Infinity);
  useEffect(() => {
    const isBurst = performance.now() - changedAt.current < pauseMs;
    changedAt.current = performance.now();
    const timer = setTimeout(() => setRested(value), isBurst ? pauseMs : 0);
    return () => clearTimeout(timer);
  }, [value, pauseMs]);
  return rested;
}
