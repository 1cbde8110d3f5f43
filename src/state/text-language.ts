import { useSummary } from './collections/open.ts';

/** For the `lang` of documents' text, which need not be the interface's. A matrix does not say what its own is. */
export function useTextLanguage() {
  const { kind, analysis } = useSummary();
  return kind === 'text' ? analysis.language : undefined;
}
