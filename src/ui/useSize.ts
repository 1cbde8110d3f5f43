import { useCallback, useState } from 'react';

const rootFontSize = () => parseFloat(getComputedStyle(document.documentElement).fontSize) || 16;

/** An element's size in pixels, and the size of a rem, for what is laid out in code. */
export function useSize() {
  const [size, setSize] = useState({ width: 0, height: 0, rem: 16 });
  const ref = useCallback((element: Element | null) => {
    if (!element) return;
    const measure = () =>
      setSize({ width: element.clientWidth, height: element.clientHeight, rem: rootFontSize() });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
