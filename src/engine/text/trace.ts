import type { Analyser } from './analyser.ts';
import { tokenise } from './tokens.ts';

/** One token on its way into the index. */
export interface Traced {
  /** Counted from 1. */
  position: number;
  written: string;
  /** What follows it up to the next token, which the index never sees. */
  after: string;
  form: string;
  isStop: boolean;
  term: string;
}

export function traceText(text: string, analyser: Analyser): Traced[] {
  const terms = new Map<string, string>();
  const termOf = (form: string) => terms.get(form) ?? terms.set(form, analyser.termOf(form)).get(form)!;
  return tokenise(text).map(({ start, end, form }, i, tokens) => ({
    position: i + 1,
    written: text.slice(start, end),
    after: text.slice(end, tokens[i + 1]?.start).trim(),
    form,
    isStop: analyser.isStopWord(form),
    term: termOf(form),
  }));
}

/** The bag of words: each term with its count, the most frequent first and the stop words last. */
export function bagOf(tokens: Traced[]) {
  const bag = new Map<string, { term: string; count: number; isStop: boolean }>();
  for (const { term, isStop } of tokens) {
    const before = bag.get(term);
    bag.set(term, { term, count: (before?.count ?? 0) + 1, isStop: isStop && (before?.isStop ?? true) });
  }
  return [...bag.values()].sort((a, b) => Number(a.isStop) - Number(b.isStop) || b.count - a.count);
}
