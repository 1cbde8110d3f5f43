import { Play } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { isRight, type Values } from '../../state/lessons/answers.ts';
import { noteAttempt, useLessonProgress, type Attempt } from '../../state/lessons/kept.ts';
import type { OpenLesson } from '../../state/lessons/library.ts';
import { hasTried } from '../../state/lessons/taking.ts';
import { setSetup, useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Outcome, Prediction } from './Prediction.tsx';
import { Prose, WrittenValues, writtenValues } from './Prose.tsx';
import { showMe } from './show-me.ts';
import { useSpotlight } from './spotlight.ts';
import { StepFigure } from './StepFigure.tsx';

interface Props {
  open: OpenLesson;
  number: number;
  values: Values;
}

/** Predict, try, explain: each part appears once the one before is done. */
export function StepBody({ open: { id, lesson }, number, values }: Props) {
  const { t } = useTranslation();
  const step = lesson.steps[number - 1]!;
  const attempt = useLessonProgress(({ entries }) => entries.get(id)?.attempts[number]) ?? {};
  const note = (change: Attempt) => noteAttempt(id, number, { ...attempt, ...change });
  const { answer, tried } = attempt;
  const phase = step.question && answer === undefined ? 'predict' : step.try && !tried ? 'try' : 'explain';
  const isRevealed = phase === 'explain';

  const isDone = useSetup((setup) => phase === 'try' && hasTried(step, setup));
  const noteTried = useEffectEvent(() => {
    note({ tried: true });
    if (step.try?.select !== undefined) setSetup({ doc: step.try.select });
  });
  useEffect(() => void (isDone && noteTried()), [isDone]);

  useSpotlight(
    { predict: undefined, try: step.try?.point, explain: step.try?.see }[phase] ?? step.point,
    phase,
  );

  const showing = useRef<AbortController>(null);
  useEffect(() => () => showing.current?.abort(), []);
  function show() {
    showing.current?.abort();
    showing.current = new AbortController();
    void showMe(lesson, step, showing.current.signal);
  }

  // A part that appears is scrolled to, but a step that is opened is read from its top.
  const newParts = useRef<HTMLDivElement>(null);
  const lastPhase = useRef(phase);
  useEffect(() => {
    if (phase !== lastPhase.current) newParts.current!.lastElementChild?.scrollIntoView({ block: 'nearest' });
    lastPhase.current = phase;
  }, [phase]);

  return (
    <WrittenValues value={writtenValues(step, values)}>
      <div className="lesson-part" lang={lesson.language}>
        <Prose text={step.text} />
        {step.figure && <StepFigure figure={step.figure} isRevealed={isRevealed} />}
      </div>
      {step.question && (
        <Prediction
          {...{ step, values, answer, isRevealed }}
          onAnswer={(given) => note({ answer: given, isRight: isRight(step, values, given) })}
        />
      )}
      <div ref={newParts} className="stack" aria-live="polite">
        {step.try && phase !== 'predict' && (
          <div className="lesson-part lesson-task" data-done={isRevealed}>
            <div className="row">
              <h3>{t('learn.step.try')}</h3>
              <Button className="push" icon={Play} onPress={show}>
                {t('learn.step.showMe')}
              </Button>
            </div>
            <div className="lesson-part" lang={lesson.language}>
              <Prose text={step.try.text} />
            </div>
          </div>
        )}
        {isRevealed && (answer !== undefined || step.explanation) && (
          <div className="lesson-part lesson-explanation">
            {answer !== undefined && <Outcome {...{ step, values, answer }} />}
            <div className="lesson-part" lang={lesson.language}>
              <Prose text={step.explanation ?? ''} />
            </div>
          </div>
        )}
      </div>
    </WrittenValues>
  );
}
