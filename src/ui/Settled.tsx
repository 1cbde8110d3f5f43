import { useEffect, useState, type ReactNode } from 'react';

/** Longer than the gap between two steps of a sweep, or between two keys of a word. */
const REST_MS = 700;

let isDragging = false;
for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
  addEventListener(type, ({ buttons }) => (isDragging = buttons > 0), { capture: true, passive: true });

/** A value as it was when the input last came to rest. A drag that pauses is not at rest. */
export function useSettled<Value>(value: Value) {
  const [settled, setSettled] = useState(() => value);
  useEffect(() => {
    let timer = setTimeout(function settle() {
      if (isDragging) timer = setTimeout(settle, REST_MS);
      else setSettled(() => value);
    }, REST_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

interface Props {
  /** Has a screen reader say whatever changes. */
  isAnnounced?: boolean;
  children: ReactNode;
}

/** Text for screen readers alone. Its components render once the input has rested, so they cost a slider nothing. */
export function Settled({ isAnnounced, children }: Props) {
  return (
    <div className="visually-hidden" aria-live={isAnnounced ? 'polite' : undefined}>
      {useSettled(children)}
    </div>
  );
}
