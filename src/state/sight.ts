import { createContext, use, useCallback, useSyncExternalStore } from 'react';
import { createStore, type StoreApi } from 'zustand';
import { useSetup, type Setup } from './setup.ts';

// What is off screen waits until it is scrolled to or the input pauses, and so costs a slider nothing.

/** Longer than the gap between two keys. */
export const PAUSE_MS = 400;

/** Whether the panel is on screen. */
export const Sight = createContext(createStore(() => true));

/** Makes an update when it is due. Returns a function that calls it off. */
export function whenDue(sight: StoreApi<boolean>, update: () => void) {
  if (sight.getState()) return void update();
  const timer = setTimeout(update, PAUSE_MS);
  const unsubscribe = sight.subscribe(update);
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}

/** As `useSetup`, for a panel that may be off screen. */
export function useSetupInSight<Part>(select: (setup: Setup) => Part) {
  const sight = use(Sight);
  const subscribe = useCallback(
    (update: () => void) => {
      let callOff: (() => void) | undefined;
      const unsubscribe = useSetup.subscribe(() => {
        callOff?.();
        callOff = whenDue(sight, update);
      });
      return () => {
        callOff?.();
        unsubscribe();
      };
    },
    [sight],
  );
  return useSyncExternalStore(subscribe, () => select(useSetup.getState()));
}
