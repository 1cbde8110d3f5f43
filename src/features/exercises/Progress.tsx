import { Download } from 'lucide-react';
import { writeAnswerFile } from '../../engine/exercises/answer-file.ts';
import { isAnswered, markOf, verdictsOn } from '../../engine/exercises/check.ts';
import { answerId, type Question } from '../../engine/exercises/question.ts';
import { offerDownload } from '../../state/offer-download.ts';
import { record, useWork } from '../../state/typed-answers.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { useExercises } from './setup.ts';
import { fileName, titleOf } from './wording.ts';

interface Props {
  questions: Question[];
  sheet: string;
}

function Tally({
  done,
  text,
}: {
  done: boolean[];
  text: 'exercises.rightSoFar' | 'exercises.answeredSoFar';
}) {
  const { t } = useTranslation();
  return (
    <>
      <span className="exercise-tally" aria-hidden>
        {done.map((isDone, i) => (
          <i key={i} className={classes(isDone && 'done')} />
        ))}
      </span>
      <span className="number">{t(text, { done: done.filter(Boolean).length, all: done.length })}</span>
    </>
  );
}

export function Progress({ questions, sheet }: Props) {
  const { checked } = useWork(sheet);
  return (
    <div className="exercise-foot row">
      <Tally
        done={questions.map((each) => markOf(verdictsOn(each, checked)) === 1)}
        text="exercises.rightSoFar"
      />
    </div>
  );
}

export function HandingIn({ questions, sheet }: Props) {
  const { t } = useTranslation();
  const { assignment, seed } = useExercises();
  const { typed, saved } = useWork(sheet);
  const ids = questions.flatMap((question) => question.parts.map((part) => answerId(question, part)));
  const answers = Object.fromEntries(ids.map((id) => [id, typed[id] ?? '']));
  const isSaved = ids.every((id) => saved[id] === answers[id]);

  function save() {
    const file = writeAnswerFile({ assignment, student: seed, saved: new Date().toISOString(), answers });
    offerDownload(
      new Blob([file], { type: 'application/json' }),
      fileName([titleOf(assignment), seed], 'answers.json'),
    );
    record(sheet, 'saved', answers);
  }

  return (
    <div className="exercise-foot row">
      <Tally
        done={questions.map((each) => isAnswered(verdictsOn(each, typed)))}
        text="exercises.answeredSoFar"
      />
      <span className="push muted" role="status">
        {ids.some((id) => id in saved) && t(isSaved ? 'exercises.saved' : 'exercises.changedSinceSaved')}
      </span>
      <Button look="primary" icon={Download} onPress={save}>
        {t('exercises.save')}
      </Button>
    </div>
  );
}
