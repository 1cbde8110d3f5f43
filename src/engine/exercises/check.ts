import { mean } from '../evaluation/measures.ts';
import { NOISE } from '../evaluation/statistics.ts';
import { parseNumber } from '../formats/numbers.ts';
import {
  answerId,
  APART,
  type DocumentsPart,
  type NumberPart,
  type Part,
  type Question,
  type Slip,
} from './question.ts';

/** What was typed, by the id of each answer. */
export type Typed = Record<string, string>;

export type Verdict =
  { outcome: 'blank' | 'unreadable' | 'right' | 'close' | 'wrong' } | { outcome: 'slip'; slip: Slip };

const FRACTION = /^(?:(\d+) +)?([\d.,]+) *[/⁄÷:] *([\d.,]+)$/;
/** No slip takes a score or a share this high, so more than this is a percentage that lacks its sign. */
const HIGHEST_SHARE = 5;

/** A number as people write an answer: 0.43, 0,43, 43 %, 3/7, 1½, "p ≈ 1.5" or "3/7 = 0.43". */
export function numberTyped(text: string, { name }: NumberPart) {
  const last = text
    .replace(/[¼-¾⅐-⅞]/, ' $&')
    .normalize('NFKC')
    .replace(/^.*[=≈~]|\p{Cf}/gsu, '')
    .trim()
    .replace(/[.,;]$/, '')
    .replace(/(?<=\d)['’·](?=\d)/, '.');
  if (!/\d/.test(last)) return undefined;
  const [, whole = 0, above, below] = FRACTION.exec(last) ?? [];
  const value =
    above && below
      ? Number(whole) + (parseNumber(above) ?? NaN) / (parseNumber(below) ?? NaN)
      : parseNumber(last);
  if (value === undefined || !Number.isFinite(value)) return undefined;
  return name !== 'p' && value > HIGHEST_SHARE && /^[\d.,]+$/.test(last) ? value / 100 : value;
}

/** The numbers in a list such as "D3, D1". */
export const documentsTyped = (text: string) => [...new Set(text.match(/\d+/g)?.map(Number))];

function compare<Answer>(
  { key, slips }: { key: Answer; slips: [Slip, Answer][] },
  matches: (answer: Answer) => boolean,
) {
  if (matches(key)) return { outcome: 'right' } as const;
  const [slip] = slips.find(([, answer]) => matches(answer)) ?? [];
  return slip && ({ outcome: 'slip', slip } as const);
}

function checkNumber(part: NumberPart, text: string): Verdict {
  const value = numberTyped(text, part);
  if (value === undefined) return { outcome: 'unreadable' };
  const within = (margin: number) => (answer: number) => Math.abs(value - answer) < margin + NOISE;
  const isClose = within((APART - 1) * part.tolerance)(part.key);
  return compare(part, within(part.tolerance)) ?? { outcome: isClose ? 'close' : 'wrong' };
}

function checkDocuments(part: DocumentsPart, text: string): Verdict {
  const list = documentsTyped(text);
  if (list.length < (part.name === 'order' ? part.key.length : 1)) return { outcome: 'unreadable' };
  if (part.name === 'set') list.sort((a, b) => a - b);
  return compare(part, (answer) => String(answer) === String(list)) ?? { outcome: 'wrong' };
}

export function check(part: Part, text = ''): Verdict {
  if (text.trim() === '') return { outcome: 'blank' };
  return 'tolerance' in part ? checkNumber(part, text) : checkDocuments(part, text);
}

export const verdictsOn = (question: Question, typed: Typed) =>
  question.parts.map((part) => check(part, typed[answerId(question, part)]));

/** A question is worth one mark, which its parts share. */
export const markOf = (verdicts: Verdict[]) =>
  mean(verdicts.map(({ outcome }) => Number(outcome === 'right')));

/** Whether every part has something that can be marked. It tells nothing of the key. */
export const isAnswered = (verdicts: Verdict[]) =>
  verdicts.every(({ outcome }) => outcome !== 'blank' && outcome !== 'unreadable');
