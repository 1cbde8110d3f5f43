import { useLayoutEffect, useRef } from 'react';
import { prefersStillness } from '../ui/stillness.ts';

const GLIDE = { duration: 260, easing: 'ease-out' };

/** For each list, where its documents were seen just before the change that is being made. */
const lists = new Map<Element, Map<string, number>>();

function remember(list: Element, id: string, top: number) {
  if (lists.size === 0) queueMicrotask(() => lists.clear());
  lists.set(list, (lists.get(list) ?? new Map<string, number>()).set(id, top));
}

/** A row keeps its place in the list and changes its document. It then glides in from where that was seen. */
export function useGlide(id: string, top: number) {
  const ref = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    const list = ref.current!.parentElement!;
    const offset = (lists.get(list)?.get(id) ?? top) - top;
    const glides = offset !== 0 && !prefersStillness();
    const animation = glides
      ? ref.current!.animate({ translate: [`0 ${offset}px`, '0 0'] }, GLIDE)
      : undefined;
    // React runs the clean-up of every row before the effect of any.
    return () => {
      remember(list, id, top + offset * (1 - (animation?.effect?.getComputedTiming().progress ?? 1)));
      animation?.cancel();
    };
  }, [id, top]);
  return ref;
}
