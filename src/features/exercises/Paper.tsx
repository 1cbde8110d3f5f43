import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import type { Assignment } from '../../engine/exercises/assignment.ts';
import { sheetOf } from '../../engine/exercises/index.ts';
import { plain } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Given, Statement } from './Given.tsx';
import './paper.css';
import { answerText, formText, titleOf } from './wording.ts';

/** Is printed in the place of the page. It renders only then, as a class may have hundreds of sheets. */
export function OnPaper({ children }: { children: ReactNode }) {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setIsPrinting(true)), { signal: listening.signal });
    addEventListener('afterprint', () => setIsPrinting(false), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isPrinting && createPortal(<div className="paper-pile">{children}</div>, document.body);
}

interface Props {
  assignment: Assignment;
  student: string;
}

/** It says all that is needed to make the same sheet again. */
function Head({
  assignment,
  title,
  children,
}: {
  assignment: Assignment;
  title: string;
  children: ReactNode;
}) {
  const { t } = useTranslation();
  return (
    <header>
      <h3>{title}</h3>
      <p>{children}</p>
      <p className="muted">{t('exercises.print.version', { version: assignment.version })}</p>
    </header>
  );
}

export function PaperSheet({ assignment, student }: Props) {
  const { t } = useTranslation();
  return (
    <article className="paper">
      <Head assignment={assignment} title={titleOf(assignment)}>
        {student || <span className="paper-blank">{t('exercises.print.name')}</span>}
      </Head>
      <ol className="paper-questions">
        {sheetOf(assignment, student).map((question, i) => (
          <li key={question.id}>
            <h4>{`${i + 1}. ${t(`exercises.kinds.${question.kind}`)}`}</h4>
            <Statement question={question} />
            <Given question={question} />
            <p className="paper-answers">
              {question.parts.map(({ name }) => (
                <span key={name} className="paper-blank">
                  {t(`exercises.parts.${name}`)}
                </span>
              ))}
              {'tolerance' in question.parts[0]! && <span className="muted">{formText(question)}</span>}
            </p>
          </li>
        ))}
      </ol>
    </article>
  );
}

/** With `slips`, whoever marks on paper can tell from a wrong answer what went wrong. */
export function PaperKey({ assignment, student, slips }: Props & { slips: boolean }) {
  const { t } = useTranslation();
  return (
    <article className="paper paper-key">
      <Head assignment={assignment} title={t('exercises.print.keyOf', { title: titleOf(assignment) })}>
        {student}
      </Head>
      <table className="table">
        <tbody>
          {sheetOf(assignment, student).flatMap((question, i) =>
            question.parts.map((part) => (
              <tr key={question.id + part.name}>
                <th scope="row">{`${i + 1}. ${t(`exercises.parts.${part.name}`)}`}</th>
                <td>
                  <b>{answerText(part.key)}</b>
                  {'tolerance' in part && <span className="muted"> ± {plain(part.tolerance)}</span>}
                </td>
                {slips && (
                  <td className="muted">
                    {part.slips.map(([slip, answer]) => (
                      <span key={slip} className="paper-slip">
                        {t(`exercises.slips.${slip}.name`)}: {answerText(answer)}
                      </span>
                    ))}
                  </td>
                )}
              </tr>
            )),
          )}
        </tbody>
      </table>
    </article>
  );
}
