import { ZONES, type Zone } from '../collection.ts';
import { SoftboolError, type Code, type Span } from '../problems.ts';
import type { Dialect } from './dialect.ts';
import type { Operator, Words } from './tree.ts';
import { readQuoted, readWord } from './words.ts';

type Connective = Operator | 'not';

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

const OPERATOR_WORDS = { and: 'and', or: 'or', not: 'not', и: 'and', или: 'or', не: 'not' } as const;
const ANYWHERE = new Map<string, Connective>(Object.entries(OPERATOR_WORDS));
const IN_CATALAN = new Map<string, Connective>([...ANYWHERE, ['i', 'and'], ['o', 'or'], ['no', 'not']]);

const QUOTES = '"“”„«»';
const wordPattern = (alsoEnds: string) =>
  new RegExp(
    String.raw`(?:(?<![\p{L}\p{N}])[a-zA-Z]\+\+(?![a-zA-Z])|(?!\\/|/\\)[^\s()（）&|∧∨!~¬^+:\[\]{}${QUOTES}${alsoEnds}])+`,
    'uy',
  );
const WORD = wordPattern('');
const WORD_IN_CALL = wordPattern(",'");
const PHRASE = new RegExp(`[${QUOTES}]([^${QUOTES}]*)[${QUOTES}]`, 'y');
const CALL_STRING = new RegExp(`['‘]([^'’${QUOTES}]*)['’]`, 'y');
const CARET = /\^\s*(\d+(?:[.,]\d+)?|[.,]\d+|inf(?:inity)?|∞)(?![\p{L}\p{N}%]|[.,/-]\d)/iuy;

/** Tried in order, wherever a lexeme may start. No type means punctuation to pass over. */
const SIGNS: [RegExp, (Connective | 'open' | 'close' | 'maybeNot' | 'maybeAnd')?][] = [
  [/:|#q\d+\s*=/y],
  [/(?<=[\p{L}\p{M}\p{N})"”»*?.])[!~¬]+(?=\s|$)/uy],
  [/&&?|∧|\/\\/y, 'and'],
  [/\|\|?|∨|\\\//y, 'or'],
  [new RegExp(String.raw`[-−](?=[\p{L}\p{N}(#${QUOTES}])`, 'uy'), 'not'],
  [/[(（]/y, 'open'],
  [/[)）]/y, 'close'],
  [/[!~¬]/y, 'maybeNot'],
  [/\+/y, 'maybeAnd'],
];

const FOREIGN_SIGNS: [RegExp, Code][] = [
  [/(?<=[\p{L}\p{M}\p{N}"”»*])~\d[\d.]*/uy, 'foreignTilde'],
  [/(?<=[\p{L}\p{M}\p{N}"”»*)]\s?)\[[\p{L}/:~\d]+( \p{L}+)?\]/uy, 'foreignField'],
  [/[[\]{}]/y, 'foreignBracket'],
  [/#(?!(?:and|or|not)\b)[a-z]+\d*(?=\()/iy, 'foreignOperator'],
];

const FOREIGN_OPERATORS: [RegExp, Code][] = [
  [/^NEAR$|^[nN][eE][aA][rR]\/(0+|\d*[.,].*|[^\d]\S?)$/, 'nearDistance'],
  [/^(adj\/?|near|(w|n|pre|next|onear)\/)\d+$/i, 'foreignProximity'],
  [/^ADJ$/, 'foreignProximity'],
  [/^(XOR|ANDNOT)$/, 'foreignOperator'],
];

function operatorOrWords(words: Words, span: Span, { language }: Dialect): Meaning {
  const { text, forms, truncated } = words;
  if (truncated) return { type: 'words', words };
  const foreign = FOREIGN_OPERATORS.find(([pattern]) => pattern.test(text));
  if (foreign) throw new SoftboolError(foreign[1], { text }, span);
  const near = /^near\/(\d+)$/i.exec(text);
  if (near) return { type: 'near', distance: Math.min(Number(near[1]), Number.MAX_SAFE_INTEGER) };
  const connective = (language === 'ca' ? IN_CATALAN : ANYWHERE).get(forms.join(' '));
  return connective ? { type: connective } : { type: 'words', words };
}

/** Yields lexemes up to the first error, so that a broken query can still be highlighted. */
export function* lex(query: string, dialect: Dialect): Generator<Lexeme> {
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

  function word(typed: string): Meaning | undefined {
    const words = readWord(typed, { start, end }, dialect.matrix);
    if (!words) return undefined;
    if (query[end] !== ':') return operatorOrWords(words, { start, end }, dialect);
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
