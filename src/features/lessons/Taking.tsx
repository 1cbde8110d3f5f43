import { ArrowLeft, ArrowRight, Crosshair, RotateCcw } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { noteProgress, useLessonProgress } from '../../state/lessons/kept.ts';
import type { OpenLesson } from '../../state/lessons/library.ts';
import { completeLink, goToStep, restartLesson, restartStep } from '../../state/lessons/taking.ts';
import { useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { visitSpotlight } from './spotlight.ts';
import { StepPage } from './StepPage.tsx';
import { Summary } from './Summary.tsx';

/** The step that the link names, and the way to the others. */
export function Taking({ open }: { open: OpenLesson }) {
  const { t } = useTranslation();
  const { id, lesson } = open;
  const count = lesson.steps.length;
  const number = useSetup(({ learn }) => Math.min(learn.step, count + 1));
  const step = lesson.steps[number - 1];
  const attempt = useLessonProgress(({ entries }) => entries.get(id)?.attempts[number]);
  const isExplained = (!step?.question || attempt?.answer !== undefined) && (!step?.try || attempt?.tried);
  const [restarts, setRestarts] = useState(0);

  useEffect(() => {
    const complete = () => void completeLink(open);
    complete();
    addEventListener('hashchange', complete);
    return () => removeEventListener('hashchange', complete);
  }, [open]);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    noteProgress(id, { step: number, ...(number > count && { isFinished: true }) });
    scrollTo(0, 0);
    heading.current!.focus({ preventScroll: true });
  }, [id, number, count, restarts]);

  const restart = async () => {
    await (step ? restartStep(open, number) : restartLesson(open));
    setRestarts(restarts + 1);
  };

  return (
    <>
      <progress className="lesson-progress" aria-label={t('learn.progress')} value={number} max={count + 1} />
      <div key={`${number} ${restarts}`} className="lesson-body stack" tabIndex={0}>
        <h2 ref={heading} tabIndex={-1}>
          <small>
            {step ? t('learn.step.position', { number, steps: count }) : t('learn.summary.finished')}
          </small>{' '}
          {step ? <span lang={lesson.language}>{step.title}</span> : t('learn.summary.title')}
        </h2>
        {step ? <StepPage {...{ open, number }} /> : <Summary open={open} />}
      </div>
      <div className="lesson-foot">
        <Button
          icon={ArrowLeft}
          label={t('learn.step.previous')}
          isDisabled={number === 1}
          onPress={() => void goToStep(open, number - 1)}
        />
        <Button
          look="quiet"
          icon={RotateCcw}
          label={t(step ? 'learn.step.restart' : 'learn.again')}
          onPress={() => void restart()}
        />
        {step?.point && (
          <Button look="quiet" icon={Crosshair} label={t('learn.step.visit')} onPress={visitSpotlight} />
        )}
        {step && (
          <Button
            className="push lesson-next"
            look={isExplained ? 'primary' : 'quiet'}
            onPress={() => void goToStep(open, number + 1)}
          >
            {t(isExplained ? 'learn.step.next' : 'learn.step.skip')} <ArrowRight aria-hidden />
          </Button>
        )}
      </div>
    </>
  );
}
