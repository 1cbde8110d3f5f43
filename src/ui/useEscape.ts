import { useEffect, useEffectEvent } from 'react';

/** Escape dismisses what the pointer has brought up, wherever the focus is. */
export function useEscape(dismiss: () => void) {
  const onKey = useEffectEvent(({ key }: KeyboardEvent) => key === 'Escape' && dismiss());
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
