import i18next, { type TFunction } from 'i18next';
import { useSyncExternalStore } from 'react';
import { createStore } from 'zustand';

type Translate = (key: string, values?: object) => string;

const STRINGS_KEPT = 2000;

/** i18next takes longer to find and fill in a string than React does to draw it, so the results are kept. */
function translator() {
  const known = new Map<string, string>();
  const translate = i18next.t as Translate;
  function t(key: string, values?: object) {
    const asked = values ? key + JSON.stringify(values) : key;
    // JSON writes ∞ and every other number that it lacks as null.
    if (values && asked.includes('null')) return translate(key, values);
    if (known.size > STRINGS_KEPT) known.clear();
    if (!known.has(asked)) known.set(asked, translate(key, values));
    return known.get(asked);
  }
  return { t: t as TFunction, language: i18next.language };
}

const strings = createStore(translator);
i18next.on('languageChanged', () => strings.setState(translator()));

/** The same kept strings, for functions that a component calls as it renders. */
export const t = ((key: string, values?: object) =>
  (strings.getState().t as Translate)(key, values)) as TFunction;

/** The strings of the page's language. The component renders again when that changes. */
export const useTranslation = () => useSyncExternalStore(strings.subscribe, strings.getState);
