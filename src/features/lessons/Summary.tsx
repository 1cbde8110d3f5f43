import { Check, Circle, Sparkle } from 'lucide-react';
import { COURSE } from '../../content/lessons/index.ts';
import { useLessonProgress } from '../../state/lessons/kept.ts';
import { findLesson, type OpenLesson } from '../../state/lessons/library.ts';
import { goToStep, leaveLesson, resumeLesson } from '../../state/lessons/taking.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Prose } from './Prose.tsx';
import { useLoaded } from './useLoaded.ts';

const ICONS = { foreseen: Check, surprised: Sparkle, skipped: Circle };

/** What to remember, which predictions are worth another look, and where to go next. */
export function Summary({ open }: { open: OpenLesson }) {
  const { t, language } = useTranslation();
  const { id, lesson } = open;
  const attempts = useLessonProgress(({ entries }) => entries.get(id)?.attempts);
  const nextId = COURSE.includes(id) ? COURSE[COURSE.indexOf(id) + 1] : undefined;
  const { value: next, isCurrent } = useLoaded(language, () => findLesson({ lesson: nextId }, language));
  const asked = lesson.steps.flatMap(({ question, title }, i) => {
    const isRight = attempts?.[i + 1]?.isRight;
    const outcome = isRight === undefined ? 'skipped' : isRight ? 'foreseen' : 'surprised';
    return question ? ({ number: i + 1, title, outcome, Icon: ICONS[outcome] } as const) : [];
  });
  const right = asked.filter(({ outcome }) => outcome === 'foreseen').length;

  return (
    <>
      <div className="lesson-part" lang={lesson.language}>
        <Prose text={lesson.summary ?? ''} />
      </div>
      {asked.length > 0 && (
        <div className="lesson-part">
          <h3>{t('learn.summary.tally', { right, asked: asked.length })}</h3>
          <ul className="lesson-tally">
            {asked.map(({ number, title, outcome, Icon }) => (
              <li key={number} className={outcome}>
                <Icon role="img" aria-label={t(`learn.summary.${outcome}`)} />
                <button lang={lesson.language} onClick={() => void goToStep(open, number)}>
                  {title}
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
      {/* Both buttons come at once, so that neither moves from under the pointer. */}
      {isCurrent && (
        <div className="lesson-part lesson-onward">
          {typeof next === 'object' && (
            <Button look="primary" onPress={() => void resumeLesson(next)}>
              {t('learn.summary.next', { title: next.lesson.title })}
            </Button>
          )}
          <Button onPress={() => leaveLesson({ view: 'learn' })}>{t('learn.all')}</Button>
        </div>
      )}
    </>
  );
}
