import { create } from 'zustand';
import { createJSONStorage, persist, type PersistOptions } from 'zustand/middleware';

/** The browser's storage may be closed to the page, full, or hold something else. */
export function unlessDenied<Value>(action: () => Value) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const storage = {
  getItem: (name: string) => unlessDenied(() => localStorage.getItem(name)) ?? null,
  setItem: (name: string, value: string) => unlessDenied(() => localStorage.setItem(name, value)),
  removeItem: (name: string) => unlessDenied(() => localStorage.removeItem(name)),
};

/** A store that outlasts the tab where the browser allows it, and otherwise works all the same. */
export const keptStore = <State>(
  name: string,
  initial: State,
  options?: Pick<PersistOptions<State>, 'merge'>,
) => create(persist(() => initial, { name, storage: createJSONStorage<State>(() => storage), ...options }));
