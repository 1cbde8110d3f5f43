import { choice, toParams, type Params, type Take } from '../params.ts';

export const LEARN_TABS = ['lessons', 'exercises'] as const;

export interface LearnSetup {
  tab: (typeof LEARN_TABS)[number];
  /** The lesson being taken. Its card stays on screen in every view. */
  lesson: string | undefined;
}

export const readLearn = (take: Take): LearnSetup => ({
  tab: take('tab', choice(LEARN_TABS)) ?? 'lessons',
  lesson: take('lesson', String),
});

export const writeLearn = ({ tab, lesson }: LearnSetup): Params =>
  toParams({ tab: tab === 'lessons' ? undefined : tab, lesson });
