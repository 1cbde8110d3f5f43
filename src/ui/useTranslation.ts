import i18next, { type TFunction } from 'i18next';
import { useSyncExternalStore } from 'react';

/** i18next takes longer to find a string than React does to draw it, so those without values are kept. */
function translator() {
  const known = new Map<string, string>();
  const translate = i18next.t as (key: string, values?: object) => string;
  function t(key: string, values?: object) {
    if (values) return translate(key, values);
    if (!known.has(key)) known.set(key, translate(key));
    return known.get(key);
  }
  return { t: t as TFunction, language: i18next.language };
}

let current: ReturnType<typeof translator> | undefined;
const listeners = new Set<() => void>();
i18next.on('languageChanged', () => {
  current = undefined;
  for (const listener of listeners) listener();
});

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

const snapshot = () => (current ??= translator());

/** The strings of the page's language. The component renders again when that changes. */
export const useTranslation = () => useSyncExternalStore(subscribe, snapshot);
