import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useLessonProgress } from '../../state/lessons/kept.ts';
import type { OpenLesson } from '../../state/lessons/library.ts';
import { resumeLesson } from '../../state/lessons/taking.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Line } from './Prose.tsx';

const MINUTES_A_STEP = 1.5;

interface Props {
  open: OpenLesson;
  number?: number;
  /** The one to take next. */
  isDue?: boolean;
  children?: ReactNode;
}

export function LessonTile({ open, number, isDue, children }: Props) {
  const { t } = useTranslation();
  const { title, about = '', steps, language } = open.lesson;
  const progress = useLessonProgress(({ entries }) => entries.get(open.id));
  const isUnderWay = progress !== undefined && progress.step <= steps.length;
  const done = isUnderWay ? progress.step - 1 : progress ? steps.length : 0;
  const id = useId();
  return (
    <li className="panel lesson-tile">
      <h3 id={id} lang={language}>
        {number && <span className="lesson-number">{number}</span>} {title}
      </h3>
      <p lang={language}>
        <Line text={about} />
      </p>
      <div className="lesson-pips" aria-hidden>
        {steps.map((_, i) => (
          <span key={i} className={classes(i < done && 'done')} />
        ))}
      </div>
      <div className="row">
        <p className={classes('small', progress?.isFinished ? 'lesson-finished' : 'muted')}>
          {progress?.isFinished && <Check aria-hidden />}
          {progress?.isFinished
            ? t('learn.summary.finished')
            : isUnderWay
              ? t('learn.step.position', { number: progress.step, steps: steps.length })
              : t('learn.length', { count: steps.length, minutes: Math.ceil(steps.length * MINUTES_A_STEP) })}
        </p>
        {children}
        <Button
          look={isDue ? 'primary' : 'outline'}
          aria-describedby={id}
          onPress={() => void resumeLesson(open)}
        >
          {t(isUnderWay ? 'learn.resume' : progress ? 'learn.again' : 'learn.start')}
        </Button>
      </div>
    </li>
  );
}
