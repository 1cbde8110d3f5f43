import type { CompletionSource } from '@codemirror/autocomplete';
import { t } from 'i18next';
import { printWord } from '../../engine/query/print.ts';
import { ask } from '../../state/answers.ts';
import { readingOf } from '../../state/query.ts';

/** Offers words of the vocabulary for the word at the cursor, unless that word is an operator. */
export const complete: CompletionSource = async (context) => {
  const word = context.matchBefore(/(?<![\^\p{L}\p{M}\p{N}])\p{L}[\p{L}\p{M}\p{N}·]*/u);
  if (!word || readingOf(word.text).error) return null;
  const suggestions = (await ask('complete', { prefix: word.text })) ?? [];
  if (suggestions.every((each) => each.word === word.text.toLowerCase())) return null;
  const options = suggestions.map(({ word: label, df }) => ({
    label,
    apply: printWord(label),
    detail: t('common.documents', { count: df }),
  }));
  return { from: word.from, options, filter: false };
};
