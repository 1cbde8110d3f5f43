// How operators and their operands are spelled, and the spellings of other systems that we refuse.
import type { Code } from '../problems.ts';
import type { Operator } from './tree.ts';

export type Connective = Operator | 'not';

const OPERATOR_WORDS = { and: 'and', or: 'or', not: 'not', и: 'and', или: 'or', не: 'not' } as const;
export const ANYWHERE = new Map<string, Connective>(Object.entries(OPERATOR_WORDS));
export const IN_CATALAN = new Map<string, Connective>([
  ...ANYWHERE,
  ['i', 'and'],
  ['o', 'or'],
  ['no', 'not'],
]);

const QUOTES = '"“”„«»';
/** Signs that other keyboards and notations give for ours. Each is one character, so offsets hold. */
const ALIASES = new Map(
  Object.entries({
    '（': '(',
    '）': ')',
    '｜': '|',
    '＆': '&',
    '＾': '^',
    '：': ':',
    '＊': '*',
    '￢': '¬',
    '∪': '∨',
    '⋁': '∨',
    '∣': '|',
    '∩': '∧',
    '⋀': '∧',
  }),
);
const ALIAS = new RegExp(`[${[...ALIASES.keys()].join('')}]`, 'g');

export const withoutAliases = (query: string) => query.replace(ALIAS, (sign) => ALIASES.get(sign)!);

const wordPattern = (alsoEnds: string) =>
  new RegExp(
    String.raw`(?:(?<![\p{L}\p{N}])[a-zA-Z]\+\+(?![a-zA-Z])|(?!\\/|/\\)[^\s()&|∧∨!~¬^+:\[\]{}${QUOTES}${alsoEnds}])+`,
    'uy',
  );
export const WORD = wordPattern('');
export const WORD_IN_CALL = wordPattern(",'");
export const PHRASE = new RegExp(`[${QUOTES}]([^${QUOTES}]*)[${QUOTES}]`, 'y');
export const CALL_STRING = new RegExp(`['‘]([^'’${QUOTES}]*)['’]`, 'y');
export const CARET = /\^\s*(\d+(?:[.,]\d+)?|[.,]\d+|inf(?:inity)?|∞)(?![\p{L}\p{N}%]|[.,/-]\d)/iuy;

/** Tried in order, wherever a lexeme may start. No type means punctuation to pass over. */
export const SIGNS: [RegExp, (Connective | 'open' | 'close' | 'maybeNot' | 'maybeAnd')?][] = [
  [/:|#q\d+\s*=/y],
  [/(?<=[\p{L}\p{M}\p{N})"”»*?.])[!~¬]+(?=\s|$)/uy],
  [/&&?|∧|\/\\/y, 'and'],
  [/\|\|?|∨|\\\//y, 'or'],
  [new RegExp(String.raw`(?<![)${QUOTES}])[-−–](?=['‘.]?[\p{L}\p{N}(#${QUOTES}])`, 'uy'), 'not'],
  [/\(/y, 'open'],
  [/\)/y, 'close'],
  [/[!~¬]/y, 'maybeNot'],
  [/\+/y, 'maybeAnd'],
];

export const FOREIGN_SIGNS: [RegExp, Code][] = [
  [/(?<=[\p{L}\p{M}\p{N}*)]|["”»]\s?)~\d[\d.]*/uy, 'foreignTilde'],
  [/(?<=[\p{L}\p{M}\p{N}"”»*)]\s?)\[[\p{L}/:~\d]+( \p{L}+)?\]/uy, 'foreignField'],
  [/[[\]{}]/y, 'foreignBracket'],
  [/#(?!(?:and|or|not)\b)[a-z\d]+(?=\()|\\(?=\s)/iy, 'foreignOperator'],
  [/\/(\d+|[sp])(?=\s)/y, 'foreignProximity'],
];

export const FOREIGN_OPERATORS: [RegExp, Code][] = [
  [/^NEAR$|^[nN][eE][aA][rR]\/(0+|\d*[.,].*|[^\d]\S?)$/, 'nearDistance'],
  [/^(adj\/?|near|(w|n|pre|next|onear)\/)\d+$/i, 'foreignProximity'],
  [/^(ADJ|NEXT|AROUND|[wW]\/[sSpP])$/, 'foreignProximity'],
  [/^(XOR|ANDNOT)$/, 'foreignOperator'],
];
