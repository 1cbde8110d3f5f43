import { create } from 'zustand';

/** What the pointer is over, shared so that plot, ranking and tree answer one another. */
export const useHover = create<{
  /** By id from a list, by number from a plot. */
  document: string | number | undefined;
  /** The keys of the terms under a node or an axis. */
  terms: string[];
}>(() => ({ document: undefined, terms: [] }));

export const hoverDocument = (document: string | number | undefined) =>
  useHover.setState((hover) => (hover.document === document ? hover : { document }));
export const hoverTerms = (terms: string[]) => useHover.setState({ terms });
