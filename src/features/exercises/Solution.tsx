import { ArrowUpRight } from 'lucide-react';
import type { DocumentsPart, NumberPart, Question } from '../../engine/exercises/question.ts';
import { documentsWhere, valuesOf } from '../../engine/exercises/task.ts';
import { printQuery } from '../../engine/query/print.ts';
import { Formula, latexNumber as n } from '../../figures/Formula.tsx';
import { QueryTree } from '../../figures/QueryTree.tsx';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Worded } from './Given.tsx';
import { openInPlayground } from './playground.ts';
import './solution.css';
import { SwapSolution } from './SwapSolution.tsx';
import { answerText, documentList, documentName } from './wording.ts';
import { stepsOf, wordedPlan, Working } from './Working.tsx';

function ScoreSolution({ question }: { question: Question }) {
  const row = question.rows[0]!;
  return (
    <div className="exercise-tree">
      <QueryTree tree={wordedPlan(question)} values={valuesOf(question, row)} />
      <Working question={question} row={row} />
    </div>
  );
}

const OrderSolution = ({ question }: { question: Question }) => (
  <dl className="exercise-lines">
    {(question.parts[0] as DocumentsPart).key.map((document) => (
      <div key={document}>
        <dt>
          <b>{documentName(document)}</b>
        </dt>
        <dd>
          <Working question={question} row={question.rows[document - 1]!} name={documentName(document)} />
        </dd>
      </div>
    ))}
  </dl>
);

function SetSolution({ question }: { question: Question }) {
  const { t } = useTranslation();
  const values = question.rows.map((row) => valuesOf(question, row));
  return (
    <>
      <p>{t('exercises.solution.sets')}</p>
      <dl className="exercise-lines">
        {stepsOf(question).map((step) => (
          <div key={step.path}>
            <dt>
              <Worded query={printQuery(step)} />
            </dt>
            <dd>{`{${documentList(
              documentsWhere(
                values.map((each) => each.get(step.path)!),
                Boolean,
              ),
            )}}`}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function PrecisionSolution({ question }: { question: Question & { type: 'precision' } }) {
  const { t } = useTranslation();
  return (
    <dl className="exercise-lines">
      {(['retrieved', 'relevant', 'found'] as const).map((name) => (
        <div key={name}>
          <dt>{t(`exercises.solution.${name}`, { size: question[name].length })}</dt>
          <dd>{documentList(question[name])}</dd>
        </div>
      ))}
      {(question.parts as NumberPart[]).map(({ name, key }) => {
        const whole = name === 'precision' ? question.retrieved : question.relevant;
        return (
          <div key={name}>
            <dt>{t(name === 'precision' ? 'exercises.solution.precision' : 'exercises.solution.recall')}</dt>
            <dd data-formula={t(`exercises.parts.${name}`)}>
              <Formula latex={String.raw`${question.found.length}/${whole.length}=\mathbf{${n(key)}}`} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export default function Solution({ question, number }: { question: Question; number: number }) {
  const { t } = useTranslation();
  return (
    <div className="exercise-solution stack">
      {question.type === 'score' && <ScoreSolution question={question} />}
      {question.type === 'order' && <OrderSolution question={question} />}
      {question.type === 'set' && <SetSolution question={question} />}
      {question.type === 'swap' && <SwapSolution question={question} />}
      {question.type === 'precision' && <PrecisionSolution question={question} />}
      <div className="row">
        {question.parts.map((part) => (
          <p key={part.name} className="exercise-key">
            {t(`exercises.parts.${part.name}`)}: <b>{answerText(part.key)}</b>
          </p>
        ))}
        <Button className="push" icon={ArrowUpRight} onPress={() => void openInPlayground(question, number)}>
          {t('exercises.open')}
        </Button>
      </div>
    </div>
  );
}
