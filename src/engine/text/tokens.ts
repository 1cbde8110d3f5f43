import type { Span } from '../problems.ts';
import { normalise } from './normalise.ts';

const UNKNOWN = 0;
const SEPARATOR = 1;
/** A character that is a token by itself: Chinese and Japanese put no spaces between words. */
const SINGLE = 2;
const LETTER = 3;
/** A mark or an invisible character: it continues a token but never starts one. */
const MARK = 4;

const [PLUS, HASH, MIDDLE_DOT] = [0x2b, 0x23, 0xb7];

function classify(character: string) {
  if (/[\p{M}\p{Default_Ignorable_Code_Point}\uff9e\uff9f]/u.test(character)) return MARK;
  if (!/[\p{L}\p{N}]/u.test(character) || character === 'ʼ') return SEPARATOR;
  return /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ーｰ]/u.test(character) ? SINGLE : LETTER;
}

const classes = new Uint8Array(0x110000);

function classOf(code: number) {
  const known = classes[code]!;
  return known === UNKNOWN ? (classes[code] = classify(String.fromCodePoint(code))) : known;
}

const classAt = (text: string, at: number) => (at < text.length ? classOf(text.codePointAt(at)!) : SEPARATOR);

const isSurrogate = (unit: number) => (unit & 0xf800) === 0xd800;

/** Whether a UTF-16 unit is a whole letter or digit that joins its neighbours in a word. */
export const isLetter = (unit: number) => classOf(unit) === LETTER;

/** Whether a UTF-16 unit is never part of a token, whatever stands round it. */
export const endsAnyToken = (unit: number) =>
  classOf(unit) === SEPARATOR && !isSurrogate(unit) && ![PLUS, HASH, MIDDLE_DOT].includes(unit);

const isL = (code: number) => (code | 0x20) === 0x6c;

/** The length of the ++ or # that makes a name of the single letter at `start`, as in C++ and C#. */
function suffixLength(text: string, start: number) {
  const next = text.charCodeAt(start + 1);
  const length = next === HASH ? 1 : next === PLUS && text.charCodeAt(start + 2) === PLUS ? 2 : 0;
  return length > 0 && /^[a-z](\+\+(?![a-z])|#(?![a-z\d]))/i.test(text.slice(start, start + 4)) ? length : 0;
}

/** Where the token that starts at `start` ends; `start` itself if none starts there. */
export function tokenEnd(text: string, start: number) {
  const first = classAt(text, start);
  if (first !== LETTER && first !== SINGLE) return start;
  let end = start + (text.codePointAt(start)! > 0xffff ? 2 : 1);
  while (end < text.length) {
    const code = text.codePointAt(end)!;
    const kind = classOf(code);
    const continues =
      kind === MARK ||
      (kind === LETTER && first === LETTER) ||
      (code === MIDDLE_DOT && isL(text.charCodeAt(end - 1)) && isL(text.charCodeAt(end + 1)));
    if (!continues) break;
    end += code > 0xffff ? 2 : 1;
  }
  return end === start + 1 ? end + suffixLength(text, start) : end;
}

/** Visits each token by its offsets. */
export function eachToken(text: string, visit: (start: number, end: number) => void) {
  for (let start = 0; start < text.length;) {
    const end = tokenEnd(text, start);
    if (end > start) visit(start, end);
    start = end > start ? end : start + 1;
  }
}

export interface Token extends Span {
  form: string;
}

export function tokenise(text: string) {
  const tokens: Token[] = [];
  eachToken(text, (start, end) => tokens.push({ start, end, form: normalise(text.slice(start, end)) }));
  return tokens;
}
