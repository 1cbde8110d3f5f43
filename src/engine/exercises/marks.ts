import { total } from '../models/arithmetic.ts';
import type { Fault, HandIn } from './answer-file.ts';
import { assignmentKey, plainName, type Assignment } from './assignment.ts';
import { markOf, verdictsOn, type Verdict } from './check.ts';
import { sheetOf } from './index.ts';
import type { Question, Slip } from './question.ts';

type Filed = HandIn & { file: string };
export type Received = Filed | (Fault & { file: string });

export interface Marked extends Filed {
  sheet: Question[];
  /** For each question, those on its parts. */
  verdicts: Verdict[][];
  mark: number;
}

function groups<Item>(items: Item[], keyOf: (item: Item) => string) {
  const found = new Map<string, Item[]>();
  for (const item of items) found.set(keyOf(item), [...(found.get(keyOf(item)) ?? []), item]);
  return [...found.values()];
}

const largestFirst = (a: unknown[], b: unknown[]) => b.length - a.length;

/** The files of each assignment, the commonest first. */
export const byAssignment = (received: Received[]) =>
  groups(
    received.filter((each) => 'answers' in each),
    ({ assignment }) => assignmentKey(assignment),
  ).sort(largestFirst);

/** A hand-in never changes, so more files do not mean marking the earlier ones again. */
const known = new WeakMap<Filed, Marked>();

export function marked(filed: Filed) {
  if (!known.has(filed)) {
    const sheet = sheetOf(filed.assignment, filed.student);
    const verdicts = sheet.map((question) => verdictsOn(question, filed.answers));
    known.set(filed, { ...filed, sheet, verdicts, mark: total(verdicts.map(markOf)) });
  }
  return known.get(filed)!;
}

/** Every file ends up in exactly one of the four lists. Of a student's files, the one saved last counts. */
export function markClass(assignment: Assignment, received: Received[]) {
  const isOurs = ([first]: Filed[]) => assignmentKey(first!.assignment) === assignmentKey(assignment);
  const assignments = byAssignment(received);
  const students = groups(assignments.find(isOurs) ?? [], ({ student }) => plainName(student)).map((files) =>
    files.toSorted((a, b) => Date.parse(b.saved) - Date.parse(a.saved)).map(marked),
  );
  return {
    rows: students.map(([latest]) => latest!),
    repeats: students.flatMap(([counted, ...rest]) => rest.map((repeat) => ({ repeat, counted: counted! }))),
    others: assignments.filter((files) => !isOurs(files)),
    broken: received.filter((each) => 'fault' in each),
  };
}

export type ClassMarks = ReturnType<typeof markClass>;

export const slipsIn = (verdicts: Verdict[]) => verdicts.flatMap((each) => ('slip' in each ? each.slip : []));

/** How many students made each slip, the commonest first. */
export const commonSlips = (rows: Marked[]): { slip: Slip; students: number }[] =>
  groups(
    rows.flatMap(({ verdicts }) => [...new Set(slipsIn(verdicts.flat()))]),
    String,
  )
    .sort(largestFirst)
    .map((made) => ({ slip: made[0]!, students: made.length }));
