import { Dices, Printer } from 'lucide-react';
import { useMemo, useState, type FormEvent } from 'react';
import { plainName, TEXT_LIMIT } from '../../engine/exercises/assignment.ts';
import { sheetOf } from '../../engine/exercises/index.ts';
import { sheetKey } from '../../state/typed-answers.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { OnPaper, PaperSheet } from './Paper.tsx';
import { HandingIn, Progress } from './Progress.tsx';
import { QuestionCard } from './QuestionCard.tsx';
import { setExercises, useExercises } from './setup.ts';
import { titleOf } from './wording.ts';

/** The sheet changes when the name is entered, not at every letter of it. */
function SeedForm({ seed, handIn }: { seed: string; handIn: boolean }) {
  const { t } = useTranslation();
  const [draft, setDraft] = useState({ over: seed, text: seed });
  const text = draft.over === seed ? draft.text : seed;
  function submit(event: FormEvent) {
    event.preventDefault();
    setExercises({ seed: text.trim() });
  }
  return (
    <form className="exercise-seed row" onSubmit={submit}>
      <label className="field">
        {t(handIn ? 'exercises.seed.student' : 'exercises.seed.any')}
        <input
          maxLength={TEXT_LIMIT}
          value={text}
          onChange={({ target }) => setDraft({ over: seed, text: target.value })}
        />
      </label>
      <Button type="submit" look={text.trim() === seed ? 'outline' : 'primary'}>
        {t('exercises.seed.use')}
      </Button>
      {!handIn && (
        <Button icon={Dices} onPress={() => setExercises({ seed: Math.random().toString(36).slice(2, 8) })}>
          {t('exercises.seed.another')}
        </Button>
      )}
    </form>
  );
}

export function Solving() {
  const { t } = useTranslation();
  const setup = useExercises();
  const { assignment, seed, handIn } = setup;
  const questions = useMemo(() => sheetOf(assignment, seed), [assignment, seed]);
  const sheet = sheetKey(setup);
  const isOpen = !handIn || plainName(seed) !== '';
  const Foot = handIn ? HandingIn : Progress;
  return (
    <>
      <Panel
        title={titleOf(assignment)}
        tools={
          isOpen && (
            <Button look="quiet" className="push" icon={Printer} onPress={() => print()}>
              {t('exercises.print.own')}
            </Button>
          )
        }
      >
        <div className="stack">
          <p className="exercise-prose">
            {t(handIn ? 'exercises.intro.handIn' : 'exercises.intro.practice')}
          </p>
          <SeedForm seed={seed} handIn={handIn} />
          {handIn && <p className="muted small">{t('exercises.intro.honour')}</p>}
        </div>
      </Panel>
      {isOpen && (
        <>
          {questions.map((question, i) => (
            <QuestionCard
              key={sheet + question.id}
              question={question}
              number={i + 1}
              sheet={sheet}
              handIn={handIn}
            />
          ))}
          <Foot questions={questions} sheet={sheet} />
          <OnPaper>
            <PaperSheet assignment={assignment} student={seed} />
          </OnPaper>
        </>
      )}
    </>
  );
}
