import { choice, toParams, type Params, type Reader, type Take } from '../params.ts';

export const LEARN_TABS = ['lessons', 'exercises'] as const;

/** A lesson's id, and for a lecturer's own the way to it: packed into the link, or at an address. */
export interface LessonSource {
  lesson: string | undefined;
  data?: string | undefined;
  url?: string | undefined;
}

/** The card of the lesson being taken stays on screen in every view. */
export interface LearnSetup extends LessonSource {
  tab: (typeof LEARN_TABS)[number];
  /** Counted from 1. Any number after the last step is the lesson's summary. */
  step: number;
}

const stepNumber: Reader<number> = (text) => (/^[1-9]\d{0,2}$/.test(text) ? Number(text) : undefined);

export const readLearn = (take: Take): LearnSetup => ({
  tab: take('tab', choice(LEARN_TABS)) ?? 'lessons',
  lesson: take('lesson', String),
  step: take('lesson.step', stepNumber) ?? 1,
  data: take('lesson.data', String),
  url: take('lesson.url', String),
});

export const writeLearn = ({ tab, lesson, step, data, url }: LearnSetup): Params =>
  toParams({
    tab: tab === 'lessons' ? undefined : tab,
    lesson,
    'lesson.step': step === 1 ? undefined : step,
    'lesson.data': data,
    'lesson.url': url,
  });

export const hasLesson = ({ lesson, data, url }: LessonSource) => (lesson ?? data ?? url) !== undefined;
