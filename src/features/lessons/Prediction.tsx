import { Check, X } from 'lucide-react';
import { use, useId, useState, type FormEvent } from 'react';
import { typedNumber } from '../../engine/typed-number.ts';
import { isRight, type Values } from '../../state/lessons/answers.ts';
import type { Step } from '../../state/lessons/format.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { plain } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { VOCABULARY } from '../../worker/questions/lessons/vocabulary.ts';
import { Line, WrittenValues } from './Prose.tsx';

interface Props {
  step: Step;
  values: Values;
  answer: number | undefined;
  isRevealed: boolean;
  onAnswer: (answer: number) => void;
}

/** Once one is chosen the others make room, and at the end the right one comes back. */
function Choices({ step, values, answer, isRevealed, onAnswer }: Props) {
  const { t } = useTranslation();
  return step.choices!.map(({ text }, i) => {
    const isTrue = isRevealed && isRight(step, values, i);
    const isFalse = isRevealed && !isTrue;
    if (answer !== undefined && answer !== i && !isTrue) return null;
    return (
      <button
        key={i}
        className={classes('lesson-choice', isTrue && 'right', isFalse && 'wrong')}
        aria-pressed={answer === i}
        aria-disabled={answer !== undefined}
        onClick={() => answer === undefined && onAnswer(i)}
      >
        <span>
          <Line text={text} />
        </span>
        {isTrue && <Check role="img" aria-label={t('learn.step.rightChoice')} />}
        {isFalse && <X role="img" aria-label={t('learn.step.wrongChoice')} />}
      </button>
    );
  });
}

const ANY_NUMBER = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE };

function Guess({ step, answer, onAnswer }: Props) {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);
  const inPercent = ['share', 'gain'].includes(VOCABULARY[step.values[step.guess!.value]!.get].notation);
  const unit = inPercent ? 100 : 1;

  function submit(event: FormEvent) {
    event.preventDefault();
    if (answer !== undefined) return;
    const guess = typedNumber(text.replace('−', '-').replace(inPercent ? '%' : '', ''), ANY_NUMBER);
    setRefused(guess === undefined);
    if (guess !== undefined) onAnswer(guess / unit);
  }

  return (
    <form className="row lesson-guess" onSubmit={submit}>
      <input
        className="number"
        inputMode="decimal"
        autoComplete="off"
        aria-label={t('learn.step.guess')}
        aria-invalid={isRefused}
        readOnly={answer !== undefined}
        value={answer === undefined ? text : plain(answer * unit)}
        onChange={({ target }) => setText(target.value)}
      />
      {inPercent && '%'}
      <Button
        type="submit"
        look={answer === undefined ? 'primary' : 'outline'}
        aria-disabled={answer !== undefined}
      >
        {t(answer === undefined ? 'learn.step.commit' : 'learn.step.committed')}
      </Button>
      {isRefused && (
        <p className="problem small" role="alert">
          {t('learn.step.needsNumber')}
        </p>
      )}
    </form>
  );
}

export function Prediction(props: Props) {
  const { t } = useTranslation();
  const id = useId();
  return (
    <div className="lesson-part" role="group" aria-labelledby={id}>
      <h3>{t('learn.step.predict')}</h3>
      <p id={id} className="lesson-question">
        <Line text={props.step.question!} />
      </p>
      {props.step.guess ? <Guess {...props} /> : <Choices {...props} />}
    </div>
  );
}

/** Half of the last decimal that a lesson shows. */
const LAST_DIGIT = 0.0005;

/** How the prediction turned out. */
export function Outcome({ step, values, answer }: Pick<Props, 'step' | 'values'> & { answer: number }) {
  const { t } = useTranslation();
  const value = use(WrittenValues).get(step.guess?.value ?? '');
  const verdict = isRight(step, values, answer) ? 'right' : 'wrong';
  const isExact =
    step.guess && isRight({ ...step, guess: { ...step.guess, within: LAST_DIGIT } }, values, answer);
  const nearness = verdict === 'right' && !isExact ? 'close' : verdict;
  return (
    <p className={`lesson-outcome ${verdict}`}>
      {step.guess ? t(`learn.step.${nearness}Guess`, { value }) : t(`learn.step.${verdict}`)}
    </p>
  );
}
