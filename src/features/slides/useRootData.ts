import { useLayoutEffect } from 'react';

/** Sets a data attribute of the root element, where the size of a rem and the theme are decided. */
export function useRootData(name: string, value: string | undefined) {
  useLayoutEffect(() => {
    if (value === undefined) return;
    const { dataset } = document.documentElement;
    dataset[name] = value;
    return () => void delete dataset[name];
  }, [name, value]);
}
