import { useEffect, useMemo, useState } from 'react';
import { useCollection } from '../../state/collections/open.ts';
import type { Values } from '../../state/lessons/answers.ts';
import { useLessonProgress } from '../../state/lessons/kept.ts';
import type { OpenLesson } from '../../state/lessons/library.ts';
import { restartStep, valuesOf } from '../../state/lessons/taking.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Problem } from './Problem.tsx';
import { StepBody } from './StepBody.tsx';
import { useLoaded } from './useLoaded.ts';

/** Hides the panels from the eye, the keyboard and the screen reader alike. */
function useCover(isCovered: boolean) {
  const key = useCollection(({ open }) => open?.key);
  useEffect(() => {
    const view = isCovered && key !== undefined ? document.querySelector('main > .view') : null;
    view?.setAttribute('inert', '');
    return () => view?.removeAttribute('inert');
  }, [isCovered, key]);
}

/** A step, once the engine has given its values. They stay when the learner edits or changes the collection. */
export function StepPage({ open, number }: { open: OpenLesson; number: number }) {
  const { t } = useTranslation();
  const { id, lesson } = open;
  const isAnswered = useLessonProgress(
    ({ entries }) => entries.get(id)?.attempts[number]?.answer !== undefined,
  );
  useCover(lesson.steps[number - 1]!.covered === true && !isAnswered);

  const collection = useCollection((state) => state.open);
  const isBlocked = useCollection(({ obstacle }) => obstacle !== undefined);
  const key = useMemo(() => [collection, lesson], [collection, lesson]);
  const { value, error, isCurrent } = useLoaded(key, () => valuesOf(lesson, number, collection));
  const [values, keep] = useState<Values>();
  if (value && value !== values) keep(value);

  const elsewhere = (
    <div className="lesson-part">
      <p>{t('learn.step.otherCollection')}</p>
      <Button look="primary" onPress={() => void restartStep(open, number)}>
        {t('learn.step.restart')}
      </Button>
    </div>
  );
  if (values)
    return (
      <>
        {isCurrent && !value && !error && elsewhere}
        <StepBody {...{ open, number, values }} />
      </>
    );
  if (isBlocked) return <p className="callout">{t('learn.step.blocked')}</p>;
  if (!isCurrent || !collection) return null;
  return error ? <Problem error={error} /> : elsewhere;
}
