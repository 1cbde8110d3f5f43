import { useCallback, useRef, useState, type UIEvent } from 'react';
import { useSize } from './useSize.ts';

/** Browsers cannot lay out anything much larger, so whatever is longer scrolls in proportion. */
export const MAX_EXTENT = 10_000_000;
/** Rows to spare at each end, so that scrolling shows no gap before the next ones arrive. */
const SPARE = 4;
/** Until a list is touched, its spare rows would only slow the sliders. The arrow keys need one, and a screen reader the top ten. */
const UNTOUCHED = { spare: 1, least: 10 };

/** Which rows of a long list are in view. Heights are given in rem; `extra` is room for anything besides the rows. */
export function useVirtualRows(count: number, rowRem: number, extraRem = 0) {
  const element = useRef<HTMLElement>(null);
  const [measure, { width, height: viewHeight, rem }] = useSize();
  const [scrollTop, setScrollTop] = useState(0);
  const [isPointedAt, setPointedAt] = useState(false);

  const rowHeight = Math.round(rowRem * rem);
  const extra = Math.round(extraRem * rem);
  const fullHeight = count * rowHeight + extra;
  const height = Math.min(fullHeight, MAX_EXTENT);
  const ratio = fullHeight > height ? (fullHeight - viewHeight) / (height - viewHeight) : 1;
  const top = scrollTop * ratio;
  const spare = isPointedAt || scrollTop > 0 ? SPARE : UNTOUCHED.spare;

  const ref = useCallback(
    (node: HTMLElement | null) => {
      element.current = node;
      return measure(node);
    },
    [measure],
  );

  return {
    scroller: {
      ref,
      onScroll: (event: UIEvent) => setScrollTop(event.currentTarget.scrollTop),
      onPointerEnter: () => setPointedAt(true),
      onPointerLeave: () => setPointedAt(false),
    },
    from: Math.max(0, Math.floor(top / rowHeight) - spare),
    to: Math.max(UNTOUCHED.least, Math.ceil((top + viewHeight) / rowHeight) + spare),
    width,
    rem,
    height,
    rowHeight,
    extra,
    /** Add this to a row's place times the row height. */
    shift: scrollTop - top,
    /** Scrolls as little as it takes to show a row. */
    reveal(place: number) {
      const rowTop = place * rowHeight;
      const wanted = Math.min(rowTop, Math.max(top, rowTop + rowHeight + extra - viewHeight));
      if (element.current && wanted !== top) element.current.scrollTop = wanted / ratio;
    },
  };
}
