import { useEffect, useRef, useState, type FragmentInstance } from 'react';
import { createStore } from 'zustand';

/** A ref for a Fragment, and a store that says whether anything in that is on screen. */
export function useSight() {
  const ref = useRef<FragmentInstance>(null);
  const [sight] = useState(() => createStore(() => true));
  useEffect(() => {
    const seen = new Map<Element, boolean>();
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) seen.set(target, isIntersecting);
      for (const element of seen.keys()) if (!element.isConnected) seen.delete(element);
      sight.setState(seen.size === 0 || [...seen.values()].includes(true));
    });
    const watched = ref.current!;
    watched.observeUsing(observer);
    return () => watched.unobserveUsing(observer);
  }, [sight]);
  return [ref, sight] as const;
}
