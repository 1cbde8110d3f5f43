import { setSetup, useSetup } from '../../state/setup.ts';
import type { InsideSetup } from '../../state/views/inside.ts';

export const useInside = <Name extends keyof InsideSetup>(name: Name) =>
  useSetup(({ inside }) => inside[name]);

export const setInside = (change: Partial<InsideSetup>) =>
  useSetup.setState(({ inside }) => ({ inside: { ...inside, ...change } }));

export const selectDocument = (doc: string) => setSetup({ doc });

/** Selects a document, and goes to its text. */
export function showDocument(doc: string) {
  selectDocument(doc);
  setInside({ section: 'text', sentence: undefined });
}
