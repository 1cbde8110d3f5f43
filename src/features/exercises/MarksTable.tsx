import { useState } from 'react';
import { mean } from '../../engine/evaluation/measures.ts';
import { markOf, type Verdict } from '../../engine/exercises/check.ts';
import { slipsIn, type Marked } from '../../engine/exercises/marks.ts';
import { answerId } from '../../engine/exercises/question.ts';
import { dateAndTime, fixed, percent } from '../../ui/format.ts';
import { Modal } from '../../ui/overlays.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Given, Statement } from './Given.tsx';
import { answerText } from './wording.ts';

const SIGNS = { right: '✓', half: '½', slip: '!', wrong: '✗', blank: '–' };

function gradeOf(verdicts: Verdict[]): keyof typeof SIGNS {
  if (markOf(verdicts) > 0) return markOf(verdicts) === 1 ? 'right' : 'half';
  if (slipsIn(verdicts).length > 0) return 'slip';
  return verdicts.every(({ outcome }) => outcome === 'blank') ? 'blank' : 'wrong';
}

function Grade({ verdicts }: { verdicts: Verdict[] }) {
  const { t } = useTranslation();
  const grade = gradeOf(verdicts);
  const label = [
    t(`exercises.mark.grades.${grade}`),
    ...slipsIn(verdicts).map((slip) => t(`exercises.slips.${slip}.name`)),
  ].join(': ');
  return (
    <span className={`marks-grade is-${grade}`} role="img" aria-label={label} title={label}>
      {SIGNS[grade]}
    </span>
  );
}

/** One student's questions, with what they answered beside the key. */
function Script({ row, onClose }: { row: Marked; onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Modal wide title={row.student} onClose={onClose}>
      <p className="muted small">
        {t('exercises.mark.savedAt', {
          file: row.file,
          time: dateAndTime(row.saved),
        })}
      </p>
      {row.sheet.map((question, i) => (
        <div key={question.id} className="marks-script exercise-body" tabIndex={0}>
          <div>
            <h3>{`${i + 1}. ${t(`exercises.kinds.${question.kind}`)}`}</h3>
            <Statement question={question} />
          </div>
          <Given question={question} />
          <ul className="exercise-answer">
            {question.parts.map((part, j) => {
              const verdict = row.verdicts[i]![j]!;
              const values = {
                part: t(`exercises.parts.${part.name}`),
                answer: row.answers[answerId(question, part)] || '–',
                key: answerText(part.key),
              };
              return (
                <li key={part.name}>
                  <Grade verdicts={[verdict]} /> {t('exercises.mark.against', values)}{' '}
                  {'slip' in verdict && <b>{t(`exercises.slips.${verdict.slip}.name`)}.</b>}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </Modal>
  );
}

export function MarksTable({ rows }: { rows: Marked[] }) {
  const { t } = useTranslation();
  const [shown, setShown] = useState<Marked>();
  const { sheet } = rows[0]!;
  return (
    <Panel
      title={t('exercises.mark.table')}
      tools={
        <ul className="push row muted">
          {Object.entries(SIGNS).map(([grade, sign]) => (
            <li key={grade}>
              <span className={`marks-grade is-${grade}`}>{sign}</span>{' '}
              {t(`exercises.mark.grades.${grade as 'right'}`)}
            </li>
          ))}
        </ul>
      }
    >
      <div className="scroll-x">
        <table className="table marks-table">
          <thead>
            <tr>
              <th scope="col">{t('exercises.mark.student')}</th>
              <th scope="col" className="number">
                {t('exercises.mark.outOf', { most: sheet.length })}
              </th>
              {sheet.map(({ id, kind }, i) => (
                <th key={id} scope="col" title={t(`exercises.kinds.${kind}`)}>
                  {i + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.student}>
                <th scope="row">
                  <button className="link" onClick={() => setShown(row)}>
                    {row.student}
                  </button>
                </th>
                <td className="number">{fixed(row.mark, 1)}</td>
                {row.verdicts.map((verdicts, i) => (
                  <td key={i}>
                    <Grade verdicts={verdicts} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('exercises.mark.mean')}</th>
              <td className="number">{fixed(mean(rows.map(({ mark }) => mark)), 1)}</td>
              {sheet.map(({ id }, i) => (
                <td key={id}>{percent(mean(rows.map(({ verdicts }) => markOf(verdicts[i]!))))}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      {shown && <Script row={shown} onClose={() => setShown(undefined)} />}
    </Panel>
  );
}
