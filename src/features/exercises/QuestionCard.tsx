import { ChevronDown, ChevronUp } from 'lucide-react';
import { lazy, Suspense, useEffect, useId, useRef, useState, type FormEvent } from 'react';
import { check } from '../../engine/exercises/check.ts';
import { answerId, type Question } from '../../engine/exercises/question.ts';
import { dismiss } from '../../state/messages.ts';
import { record, useTexts } from '../../state/typed-answers.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { DocumentsAnswer, NumberAnswer } from './AnswerField.tsx';
import { Given, Statement } from './Given.tsx';
import { useVisit } from './setup.ts';
import { VerdictLine } from './VerdictLine.tsx';
import { formText } from './wording.ts';

const Solution = lazy(() => import('./Solution.tsx'));

interface Props {
  question: Question;
  number: number;
  /** The key under which the answers are kept. */
  sheet: string;
  handIn: boolean;
}

export function QuestionCard({ question, number, sheet, handIn }: Props) {
  const { t } = useTranslation();
  const ids = question.parts.map((part) => answerId(question, part));
  const typed = useTexts(sheet, 'typed', ids);
  const checked = useTexts(sheet, 'checked', ids);
  const [wasLeft] = useState(() => useVisit.getState().left === question.id);
  const [showsSolution, setShowsSolution] = useState(wasLeft);
  const form = useRef<HTMLFormElement>(null);
  const hint = useId();

  useEffect(() => {
    if (!wasLeft) return;
    form.current!.scrollIntoView({ block: 'center' });
    useVisit.setState({ left: undefined });
    dismiss({ key: 'exercises.opened' });
  }, [wasLeft]);

  const answers = question.parts.map((part, i) => ({ id: ids[i]!, part, text: typed[i] ?? '' }));
  const judged = answers
    .filter(({ text }, i) => checked[i] === text)
    .map(({ part, text }) => ({ part, verdict: check(part, text) }))
    // Before handing in, a student learns only that an answer cannot be read.
    .filter(({ verdict }) => !handIn || verdict.outcome === 'unreadable');

  const checkNow = () =>
    record(sheet, 'checked', Object.fromEntries(answers.map(({ id, text }) => [id, text])));
  function submit(event: FormEvent) {
    event.preventDefault();
    checkNow();
  }

  return (
    <Panel
      className="exercise"
      exports={showsSolution ? 'collection' : undefined}
      title={`${number}. ${t(`exercises.kinds.${question.kind}`)}`}
    >
      <form
        ref={form}
        className="exercise-body"
        onSubmit={submit}
        onBlur={({ currentTarget, relatedTarget }) =>
          handIn && !currentTarget.contains(relatedTarget) && checkNow()
        }
      >
        <Statement question={question} />
        <Given question={question} />
        <div className="exercise-answer">
          <div className="row">
            {answers.map(({ id, part, text }) => {
              const field = {
                text,
                describedBy: hint,
                onChange: (next: string) => record(sheet, 'typed', { [id]: next }),
              };
              return 'tolerance' in part ? (
                <NumberAnswer key={id} part={part} {...field} />
              ) : (
                <DocumentsAnswer key={id} part={part} count={question.rows.length} {...field} />
              );
            })}
            {!handIn && (
              <Button type="submit" look="primary">
                {t('exercises.check')}
              </Button>
            )}
          </div>
          <p id={hint} className="muted small">
            {formText(question)}
          </p>
        </div>
      </form>
      <div role="status">
        {judged.map((each) => (
          <VerdictLine key={each.part.name} {...each} named={answers.length > 1} />
        ))}
      </div>
      {!handIn && (
        <>
          <Button
            look="quiet"
            className="exercise-reveal"
            icon={showsSolution ? ChevronUp : ChevronDown}
            aria-expanded={showsSolution}
            onPress={() => setShowsSolution(!showsSolution)}
          >
            {t('exercises.solution.title')}
          </Button>
          <Suspense>{showsSolution && <Solution question={question} number={number} />}</Suspense>
        </>
      )}
    </Panel>
  );
}
