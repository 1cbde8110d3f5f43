import { createContext, use } from 'react';

export const TextLanguage = createContext<string | undefined>(undefined);

/** For the `lang` of documents' text, which need not be the interface's. */
export const useTextLanguage = () => use(TextLanguage);
