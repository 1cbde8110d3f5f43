import * as v from 'valibot';
import { useShallow } from 'zustand/react/shallow';
import { plainName } from '../engine/exercises/assignment.ts';
import { keptStore } from './browser-storage.ts';
import type { ExercisesSetup } from './views/exercises.ts';

const STORAGE_NAME = 'softbool-answers';
const SHEETS_KEPT = 50;

const texts = v.record(v.string(), v.string());
const workSchema = v.object({
  sheet: v.string(),
  typed: texts,
  /** Each answer as it was when last checked. A verdict shows only while the two agree. */
  checked: texts,
  /** The answers as they were when last saved to a file. */
  saved: texts,
});
const storedSchema = v.object({ sheets: v.array(workSchema) });

type Work = v.InferOutput<typeof workSchema>;
type Stage = Exclude<keyof Work, 'sheet'>;

/** What was typed in this browser, the latest sheet first. */
const useTypedAnswers = keptStore<{ sheets: Work[] }>(
  STORAGE_NAME,
  { sheets: [] },
  { merge: (stored, current) => (v.is(storedSchema, stored) ? stored : current) },
);

// Otherwise a second tab would write its older answers over this one's.
addEventListener('storage', ({ key }) => key === STORAGE_NAME && void useTypedAnswers.persist.rehydrate());

/** The counts are no part of it, since they change no question. */
export const sheetKey = ({ assignment, seed }: ExercisesSetup) =>
  JSON.stringify([assignment.version, plainName(assignment.title), plainName(seed)]);

const UNTOUCHED: Work = { sheet: '', typed: {}, checked: {}, saved: {} };
const workOn = (sheets: Work[], sheet: string) => sheets.find((work) => work.sheet === sheet) ?? UNTOUCHED;

export const useWork = (sheet: string) => useTypedAnswers(({ sheets }) => workOn(sheets, sheet));

/** A few answers alone, so that a letter typed in one question renders no other. */
export const useTexts = (sheet: string, as: Stage, ids: string[]) =>
  useTypedAnswers(useShallow(({ sheets }) => ids.map((id) => workOn(sheets, sheet)[as][id])));

export function record(sheet: string, as: Stage, answers: Record<string, string>) {
  useTypedAnswers.setState(({ sheets }) => {
    const before = workOn(sheets, sheet);
    const work = { ...before, sheet, [as]: { ...before[as], ...answers } };
    return { sheets: [work, ...sheets.filter((each) => each !== before)].slice(0, SHEETS_KEPT) };
  });
}
