import { countsText, readCounts, TEXT_LIMIT, type Assignment } from '../../engine/exercises/assignment.ts';
import { choice, flag, textUpTo, toParams, type Params, type Reader, type Take } from '../params.ts';

export const DESKS = ['solve', 'set', 'print', 'mark'] as const;

export interface ExercisesSetup {
  assignment: Assignment;
  /** Any text, usually the student's name. */
  seed: string;
  /** No verdicts or solutions are shown, and the answers are saved as a file. */
  handIn: boolean;
  /** What the lecturer is doing. A student's link has none. */
  desk: (typeof DESKS)[number] | undefined;
}

/** What a link means by saying nothing, so it never changes. */
const USUAL: Assignment = {
  version: 1,
  title: '',
  counts: { set: 1, fuzzy: 1, flat: 1, nested: 1, weighted: 1, order: 1, swap: 1, precision: 1 },
};

const shortText = textUpTo(TEXT_LIMIT);
const version: Reader<number> = (text) => (/^[1-9]\d{0,3}$/.test(text) ? Number(text) : undefined);

export const readExercises = (take: Take): ExercisesSetup => ({
  assignment: {
    version: take('sheet', version) ?? USUAL.version,
    title: take('assignment', shortText) ?? USUAL.title,
    counts: take('exercises', readCounts) ?? USUAL.counts,
  },
  seed: take('seed', shortText) ?? '',
  handIn: take('handIn', flag) ?? false,
  desk: take('desk', choice(DESKS)),
});

export const DEFAULT_EXERCISES = readExercises(() => undefined);

export const writeExercises = ({ assignment, seed, handIn, desk }: ExercisesSetup): Params =>
  toParams({
    assignment: assignment.title || undefined,
    exercises:
      countsText(assignment.counts) === countsText(USUAL.counts) ? undefined : countsText(assignment.counts),
    sheet: assignment.version === USUAL.version ? undefined : assignment.version,
    handIn: handIn || undefined,
    seed: seed || undefined,
    desk,
  });
