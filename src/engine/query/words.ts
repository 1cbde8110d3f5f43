import { SoftboolError, type Code, type Span } from '../problems.ts';
import { normaliseLabel } from '../text/normalise.ts';
import { tokenise } from '../text/tokens.ts';
import type { Words } from './tree.ts';

const WILDCARDS: [RegExp, Code][] = [
  [/\*.*[\p{L}\p{N}]|^[^\p{L}\p{N}]*\*|[\p{L}\p{M}\p{N}]\?+[\p{L}\p{N}]|\p{L}#\p{L}/u, 'foreignWildcard'],
  [/[\p{L}\p{M}]\$/u, 'foreignTruncation'],
];

const FOREIGN_WORDS: [RegExp, Code][] = [
  ...WILDCARDS,
  [/\.(ti|ab|tw|mp)(,[a-z]{2})*\.?$|\.(kw|kf|sh|af|au|pt)(,[a-z]{2})*\.$/i, 'foreignField'],
  [/^(ti|ab|ts|au|py|so|all|title|abstract|text)=|^title-abs-key$|^title-abs$/i, 'foreignField'],
];

function refuse(patterns: [RegExp, Code][], text: string, span: Span) {
  const code = patterns.find(([pattern]) => pattern.test(text))?.[1];
  if (code) throw new SoftboolError(code, { text }, span);
}

/** An unquoted word, less the punctuation at its edges; nothing if it is all punctuation. */
export function readWord(typed: string, span: Span, matrix: boolean): Words | undefined {
  if (/\P{L}/u.test(typed)) refuse(FOREIGN_WORDS, typed, span);
  const tokens = tokenise(typed);
  if (tokens.length === 0) return undefined;
  const text = typed.slice(tokens[0]!.start, tokens.at(-1)!.end);
  const truncated = typed.includes('*');
  if (truncated && matrix) throw new SoftboolError('notInMatrix', {}, span);
  return { text, forms: matrix ? [normaliseLabel(text)] : tokens.map(({ form }) => form), truncated };
}

/** What stands between quotation marks: a phrase in a text, a label in a matrix. */
export function readQuoted(typed: string, span: Span, matrix: boolean): Words {
  const text = typed.replace(/\s+/g, ' ').trim();
  if (!matrix) {
    if (text.includes('*')) throw new SoftboolError('wildcardInPhrase', {}, span);
    for (const word of text.split(' ')) refuse(WILDCARDS, word, span);
  }
  const forms = matrix ? [normaliseLabel(text)] : tokenise(text).map(({ form }) => form);
  if (!forms[0]) throw new SoftboolError('emptyPhrase', {}, span);
  return { text, forms, truncated: false };
}
