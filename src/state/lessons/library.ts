import { COURSE, courseLesson } from '../../content/lessons/index.ts';
import { Engine } from '../../worker/engine.ts';
import type { Outcome } from '../../worker/outcome.ts';
import { addressOf, download, isThisSite } from '../collections/download.ts';
import { pack, unpack } from '../collections/packed.ts';
import { valueOf } from '../collections/task.ts';
import { Failure, tell } from '../messages.ts';
import type { LessonSource } from '../views/learn.ts';
import { inLanguage, type Lesson } from './format.ts';
import { putOwnLesson, putProgress, useOwnLessons } from './kept.ts';
import { checkSize, lessonFrom, readLesson } from './read.ts';

/** A lesson in the reader's language, with the link that leads to it. */
export interface OpenLesson {
  id: string;
  lesson: Lesson;
  source: LessonSource;
}

const DOWNLOAD_MS = 60_000;

/** By its title, so that a corrected file takes the place of the one before. */
const idOf = ({ title }: Lesson) => ['my', ...(title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])].join('-');

async function textOf(file: Blob, name: string) {
  checkSize(file, name);
  const engine = new Engine();
  const reply = await engine.call((service) => service.ask([['lessonText', file]]));
  engine.stop();
  return valueOf(Array.isArray(reply) ? (reply[0] as Outcome<string>) : reply);
}

/** Reads a lecturer's file, and keeps it in this browser. */
export async function addLesson(file: File): Promise<OpenLesson> {
  const text = await textOf(file, file.name);
  const lesson = await readLesson(text, file.name);
  const id = idOf(lesson);
  if (useOwnLessons.getState().entries.get(id) !== text) putProgress(id, undefined);
  if (!putOwnLesson(id, text)) tell({ key: 'learn.own.unstored' });
  return keptLesson(id, text);
}

/** Its links carry it along if it fits, since nobody else has it. */
async function keptLesson(id: string, text: string) {
  const lesson = await readLesson(text, id);
  const data = await pack(new Blob([JSON.stringify(JSON.parse(text))]));
  return { id, lesson, source: { lesson: id, data } };
}

export function removeLesson(id: string) {
  putOwnLesson(id, undefined);
  putProgress(id, undefined);
}

async function find(source: LessonSource, language: string, consent: boolean) {
  const { lesson: id = '', data, url } = source;
  if (data !== undefined) {
    const file = await unpack(data).catch(() => Promise.reject(new Failure({ key: 'learn.errors.damaged' })));
    checkSize(file, 'lesson.data');
    const lesson = await readLesson(await file.text(), 'lesson.data');
    return { id: idOf(lesson), lesson, source };
  }
  if (url !== undefined) {
    const address = addressOf(url);
    if (!consent && !isThisSite(address)) return 'needsConsent';
    const { name, file } = await download(address, AbortSignal.timeout(DOWNLOAD_MS), () => undefined);
    const lesson = await readLesson(await textOf(file, name), name);
    return { id: idOf(lesson), lesson, source };
  }
  if (COURSE.includes(id))
    return { id, lesson: await lessonFrom(await courseLesson(id, language), id), source };
  const text = useOwnLessons.getState().entries.get(id);
  return text === undefined ? 'missing' : keptLesson(id, text);
}

/** The lesson that a link names. Nothing is fetched from another site without `consent`. */
export async function findLesson(source: LessonSource, language: string, consent = false) {
  const found = await find(source, language, consent);
  return typeof found === 'string' ? found : { ...found, lesson: inLanguage(found.lesson, language) };
}
