import { ZONES, type Zone } from '../collection.ts';
import { SoftboolError, type Code, type Span } from '../problems.ts';
import type { Dialect } from './dialect.ts';
import {
  ANYWHERE,
  CALL_STRING,
  CARET,
  FOREIGN_OPERATORS,
  FOREIGN_SIGNS,
  IN_CATALAN,
  PHRASE,
  SIGNS,
  withoutAliases,
  WORD,
  WORD_IN_CALL,
  type Connective,
} from './signs.ts';
import type { Words } from './tree.ts';
import { readQuoted, readWord } from './words.ts';

type Meaning =
  | { type: Connective | 'open' | 'close' | 'comma' }
  /** `!`, `~`, `¬` and `+`: operators beside an operand, punctuation elsewhere. */
  | { type: 'maybeNot' | 'maybeAnd' }
  | { type: 'words'; words: Words; beforeColon?: boolean }
  | { type: 'zone'; zone: Zone }
  | { type: 'near'; distance: number }
  | { type: 'caret'; value: number }
  /** SMART's `#and`, `#or` and `#not`. */
  | { type: 'call'; connective: Connective };

export type Lexeme = Meaning & Span;

function operatorOf(words: Words, span: Span, { language }: Dialect): Meaning | undefined {
  const { text, forms, truncated } = words;
  if (truncated) return undefined;
  const foreign = FOREIGN_OPERATORS.find(([pattern]) => pattern.test(text));
  if (foreign) throw new SoftboolError(foreign[1], { text }, span);
  const near = /^near\/(\d+)$/i.exec(text);
  if (near) return { type: 'near', distance: Math.min(Number(near[1]), Number.MAX_SAFE_INTEGER) };
  const connective = (language === 'ca' ? IN_CATALAN : ANYWHERE).get(forms[0]!);
  return connective && forms.length === 1 ? { type: connective } : undefined;
}

/** Yields lexemes up to the first error, so that a broken query can still be highlighted. */
export function* lex(given: string, dialect: Dialect): Generator<Lexeme> {
  const query = withoutAliases(given);
  let start = 0;
  let end = 0;
  /** Brackets open since a SMART call began; within them commas and single quotes count. */
  let callDepth = 0;
  let afterCall = false;

  function take(pattern: RegExp) {
    pattern.lastIndex = start;
    const match = pattern.exec(query);
    if (match) end = pattern.lastIndex;
    return match;
  }

  function fail(code: Code): never {
    throw new SoftboolError(code, { text: query.slice(start, end) }, { start, end });
  }

  function quoted(text: string): Meaning {
    const span = { start, end };
    const prefix = callDepth > 0 && /^[\p{L}\p{N}]+\*$/u.test(text) && readWord(text, span, dialect.matrix);
    return { type: 'words', words: prefix || readQuoted(text, span, dialect.matrix) };
  }

  /** A matrix may have both the terms A and A+, so there the punctuation stays for the lookup to settle. */
  function asWritten(words: Words): Meaning {
    if (!dialect.matrix) return { type: 'words', words };
    end += /^\++(?=[\s)^]|$)/.exec(query.slice(end))?.[0].length ?? 0;
    return { type: 'words', words: readQuoted(query.slice(start, end), { start, end }, true) };
  }

  function word(typed: string): Meaning | undefined {
    const words = readWord(typed, { start, end }, dialect.matrix);
    if (!words) return undefined;
    if (query[end] === '(' && /^(TITLE|ABS|KEY|AUTH)$/.test(typed)) fail('foreignField');
    if (query[end] !== ':') return operatorOf(words, { start, end }, dialect) ?? asWritten(words);
    const zone = ZONES.find((name) => name === words.text.toLowerCase());
    if (!zone) return { type: 'words', words, beforeColon: true };
    end += 1;
    return { type: 'zone', zone };
  }

  function next(): Meaning | undefined {
    if (take(/\s+/y)) return undefined;
    const wordHere = () => take(callDepth > 0 ? WORD_IN_CALL : WORD);
    // No sign starts with a letter.
    if (take(/\p{L}/uy)) return word(wordHere()![0]);
    for (const [pattern, code] of FOREIGN_SIGNS) if (take(pattern)) fail(code);
    for (const [pattern, type] of SIGNS) if (take(pattern)) return type && { type };
    let match;
    if ((match = take(CARET))) {
      const value = Number(match[1]!.replace(',', '.'));
      return { type: 'caret', value: Number.isNaN(value) ? Infinity : value };
    }
    if (take(/\^[^\s()]*/y)) fail('badNumber');
    if ((match = take(/#(and|or|not)(?=\s*\()/iy))) {
      return { type: 'call', connective: match[1]!.toLowerCase() as Connective };
    }
    if (callDepth > 0 && take(/,/y)) return { type: 'comma' };
    if ((match = take(PHRASE) ?? (callDepth > 0 && take(CALL_STRING)))) return quoted(match[1]!);
    if ((match = wordHere())) return word(match[0]);
    end = start + 1;
    return fail('unclosedQuote');
  }

  for (; start < query.length; start = end) {
    const meaning = next();
    if (!meaning) continue;
    if (meaning.type === 'open' && (afterCall || callDepth > 0)) callDepth++;
    if (meaning.type === 'close' && callDepth > 0) callDepth--;
    afterCall = meaning.type === 'call';
    yield Object.assign(meaning, { start, end });
  }
}

export const startsOperand = (lexeme: Lexeme | undefined) =>
  lexeme !== undefined && ['words', 'open', 'not', 'zone', 'call'].includes(lexeme.type);

const endsOperand = (lexeme: Lexeme | undefined, before: Lexeme | undefined): boolean =>
  lexeme?.type === 'caret'
    ? endsOperand(before, undefined)
    : lexeme?.type === 'words' || lexeme?.type === 'close';

/** Settles which of `!`, `~`, `¬` and `+` are operators, and drops the rest. */
export function settleSigns(lexemes: Lexeme[]) {
  const settled: Lexeme[] = [];
  for (let at = lexemes.length - 1; at >= 0; at--) {
    const lexeme = lexemes[at]!;
    const following = settled.at(-1);
    if (lexeme.type === 'maybeNot') {
      if (startsOperand(following)) settled.push({ ...lexeme, type: 'not' });
    } else if (lexeme.type === 'maybeAnd') {
      const operandFollows = startsOperand(following?.type === 'caret' ? settled.at(-2) : following);
      if (operandFollows && endsOperand(lexemes[at - 1], lexemes[at - 2]))
        settled.push({ ...lexeme, type: 'and' });
    } else settled.push(lexeme);
  }
  return settled.reverse();
}
