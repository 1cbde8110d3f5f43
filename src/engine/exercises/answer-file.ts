import * as v from 'valibot';
import { isRecord } from '../formats/parse-json.ts';
import {
  countsText,
  plainName,
  readCounts,
  SHEET_VERSION,
  TEXT_LIMIT,
  type Assignment,
} from './assignment.ts';
import type { Typed } from './check.ts';

const VERSION = 1;

/** One student's answers. It holds no marks: they are worked out again from the seed. */
export interface HandIn {
  assignment: Assignment;
  student: string;
  /** By the student's clock, in ISO 8601. */
  saved: string;
  answers: Typed;
}

/** Why a file is no hand-in. `field` is the one at fault in a damaged file. */
export interface Fault {
  fault:
    | 'empty'
    | 'foreign'
    | 'cutShort'
    | 'garbled'
    | 'later'
    | 'damaged'
    | 'archive'
    | 'tooLarge'
    | 'unreadable';
  field?: string;
}

const text = v.pipe(v.string(), v.maxLength(TEXT_LIMIT));
const schema = v.object({
  softboolAnswers: v.literal(VERSION),
  sheet: v.literal(SHEET_VERSION),
  assignment: text,
  exercises: v.pipe(
    v.string(),
    v.transform((list) => readCounts(list) ?? {}),
    v.minEntries(1),
  ),
  student: v.pipe(
    text,
    v.check((name) => plainName(name) !== ''),
  ),
  saved: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((time) => !Number.isNaN(Date.parse(time))),
  ),
  answers: v.pipe(
    v.custom(isRecord),
    v.record(v.string(), v.union([text, v.pipe(v.number(), v.transform(String))])),
  ),
});

export function writeAnswerFile({ assignment: { version, title, counts }, student, saved, answers }: HandIn) {
  const head = { softboolAnswers: VERSION, sheet: version, assignment: title, exercises: countsText(counts) };
  return `${JSON.stringify({ ...head, student, saved, answers }, null, 2)}\n`;
}

const isAbove = (value: unknown, known: number) => typeof value === 'number' && value > known;

export function readAnswerFile(json: string): HandIn | Fault {
  if (json.trim() === '') return { fault: 'empty' };
  let content: unknown;
  try {
    content = JSON.parse(json);
  } catch {
    return { fault: json.includes('softboolAnswers') ? 'cutShort' : 'foreign' };
  }
  if (!isRecord(content) || !('softboolAnswers' in content)) return { fault: 'foreign' };
  if (isAbove(content.softboolAnswers, VERSION) || isAbove(content.sheet, SHEET_VERSION))
    return { fault: 'later' };
  if (json.includes('\ufffd')) return { fault: 'garbled' };
  const result = v.safeParse(schema, content, { abortEarly: true });
  if (!result.success) return { fault: 'damaged', field: v.getDotPath(result.issues[0]) ?? '' };
  const { sheet, assignment, exercises, student, saved, answers } = result.output;
  return { assignment: { version: sheet, title: assignment, counts: exercises }, student, saved, answers };
}
