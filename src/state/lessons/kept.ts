import * as v from 'valibot';
import { create } from 'zustand';
import { unlessDenied } from '../browser-storage.ts';

/** Entries by id that outlast the tab. Each has a key of its own in the browser, so two tabs never undo each other. */
function keptEntries<Entry>(prefix: string, schema: v.GenericSchema<unknown, Entry>) {
  function readAll() {
    const entries = new Map<string, Entry>();
    for (const key of unlessDenied(() => Object.keys(localStorage)) ?? []) {
      const entry =
        key.startsWith(prefix) &&
        unlessDenied(() => v.parse(schema, JSON.parse(localStorage[key] as string)));
      if (entry) entries.set(key.slice(prefix.length), entry);
    }
    return entries;
  }

  const use = create(() => ({ entries: readAll() }));
  addEventListener('storage', ({ key }) => key?.startsWith(prefix) && use.setState({ entries: readAll() }));

  /** Sets or removes an entry. Returns false if it will last only as long as the tab. */
  function put(id: string, entry: Entry | undefined) {
    const entries = new Map(use.getState().entries);
    if (entry === undefined) entries.delete(id);
    else entries.set(id, entry);
    use.setState({ entries });
    const isStored = unlessDenied(() => {
      if (entry === undefined) localStorage.removeItem(prefix + id);
      else localStorage.setItem(prefix + id, JSON.stringify(entry));
      return true;
    });
    return isStored ?? false;
  }

  return [use, put] as const;
}

/** A lecturer's lessons, each as the text of its file. */
export const [useOwnLessons, putOwnLesson] = keptEntries('softbool.lesson.', v.string());

const attemptSchema = v.object({
  answer: v.optional(v.number()),
  isRight: v.optional(v.boolean()),
  tried: v.optional(v.boolean()),
});

const progressSchema = v.object({
  /** The step last seen, from 1. */
  step: v.number(),
  isFinished: v.boolean(),
  attempts: v.record(v.string(), attemptSchema),
});

export type Attempt = v.InferOutput<typeof attemptSchema>;
export type Progress = v.InferOutput<typeof progressSchema>;

export const [useLessonProgress, putProgress] = keptEntries('softbool.progress.', progressSchema);

export const progressOf = (id: string): Progress =>
  useLessonProgress.getState().entries.get(id) ?? { step: 1, isFinished: false, attempts: {} };

export const noteProgress = (id: string, change: Partial<Progress>) =>
  void putProgress(id, { ...progressOf(id), ...change });

export const noteAttempt = (id: string, step: number, attempt: Attempt) =>
  noteProgress(id, { attempts: { ...progressOf(id).attempts, [step]: attempt } });
