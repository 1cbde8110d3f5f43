import { NOISE } from '../evaluation/statistics.ts';
import type { Kind } from './assignment.ts';
import type { Dice } from './dice.ts';
import type { ScoringSlip } from './slips.ts';
import type { Task } from './task.ts';

export type Slip =
  | ScoringSlip
  | 'worstFirst'
  | 'upsideDown'
  | 'noLogarithms'
  | 'mixedLogarithms'
  | 'weightsForDistances'
  | 'recallForPrecision'
  | 'precisionForRecall'
  | 'wholeCollection'
  | 'noise'
  | 'silence';

/** One thing to answer: its key, and the answer that each slip leads to. */
interface Answers<Name, Answer> {
  name: Name;
  key: Answer;
  slips: [Slip, Answer][];
}

export type NumberPart = Answers<'score' | 'p' | 'precision' | 'recall', number> & { tolerance: number };
/** A set is in ascending order. */
export type DocumentsPart = Answers<'set' | 'order', number[]>;
export type Part = NumberPart | DocumentsPart;

/** How many of a document's terms are away from the operator's corner, and how far. */
export interface Spread {
  document: number;
  terms: number;
  distance: number;
}

export type Posed = Task & { parts: Part[] } & (
    | { type: 'score' | 'order' | 'set' }
    | { type: 'swap'; uneven: Spread; even: Spread }
    | { type: 'precision'; threshold: number; relevant: number[]; retrieved: number[]; found: number[] }
  );

/** The id, as in `flat-2`, does not depend on what else is on the sheet. */
export type Question = Posed & { id: string; kind: Kind };

/** One try at a kind's first, second… question. It gives nothing if that is not well posed. */
export type Draw = (dice: Dice, ordinal: number) => Posed | undefined;

/** A number from 0 to 1 is right when rounded to two decimals. */
export const SHARE_TOLERANCE = 0.005;
/** Answers are this many tolerances apart, so that none is taken for another. */
export const APART = 4;

/** The margin keeps a last digit, in which browsers may differ, from deciding which sheet is drawn. */
export const areApart = (values: number[], gap: number) =>
  values
    .toSorted((a, b) => a - b)
    .every((value, i, sorted) => i === 0 || value - sorted[i - 1]! > gap - NOISE);

/** Whether the key and every slip can be told from one another. */
export function isClear(part: Part) {
  if ('tolerance' in part)
    return areApart([part.key, ...part.slips.map(([, value]) => value)], APART * part.tolerance);
  const lists = [part.key, ...part.slips.map(([, list]) => list)].map(String);
  return !lists.includes('') && new Set(lists).size === lists.length;
}

export const answerId = ({ id }: Question, { name }: Part) => `${id}.${name}`;
