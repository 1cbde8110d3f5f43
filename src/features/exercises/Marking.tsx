import { Download, FolderOpen } from 'lucide-react';
import { commonSlips, markClass } from '../../engine/exercises/marks.ts';
import { Button } from '../../ui/Button.tsx';
import { FilePicker } from '../../ui/FilePicker.tsx';
import { namedFiles } from '../../ui/named-files.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { LeftOut } from './LeftOut.tsx';
import { saveMarks } from './marks-csv.ts';
import './marking.css';
import { MarksTable } from './MarksTable.tsx';
import { takeFiles } from './received.ts';
import { useExercises, useVisit } from './setup.ts';
import { titleOf } from './wording.ts';

const SLIPS_SHOWN = 8;

export default function Marking() {
  const { t, language } = useTranslation();
  const { assignment } = useExercises();
  const { received, isReading } = useVisit();

  const marks = markClass(assignment, received);
  const { compare } = new Intl.Collator(language, { numeric: true });
  const rows = marks.rows.toSorted((a, b) => compare(a.student, b.student));
  const slips = commonSlips(rows).slice(0, SLIPS_SHOWN);

  return (
    <>
      <Panel title={t('exercises.mark.title', { title: titleOf(assignment) })}>
        <div className="stack">
          <div className="marks-drop row">
            <FolderOpen aria-hidden />
            <p>{t('exercises.mark.prompt')}</p>
            <FilePicker
              label={t('exercises.mark.pick')}
              look={received.length > 0 ? 'outline' : 'primary'}
              onPick={(event) => takeFiles(namedFiles(event))}
            />
          </div>
          <p className="muted small">{t('exercises.notCheatProof')}</p>
          <div className="row">
            <p role="status">
              {isReading && t('exercises.mark.reading')}
              {!isReading &&
                received.length > 0 &&
                t('exercises.mark.summary', {
                  files: received.length,
                  marked: rows.length,
                  rest: received.length - rows.length,
                })}
            </p>
            {received.length > 0 && (
              <Button className="push" onPress={() => useVisit.setState({ received: [] })}>
                {t('exercises.mark.clear')}
              </Button>
            )}
            {rows.length > 0 && (
              <Button look="primary" icon={Download} onPress={() => saveMarks(assignment, rows)}>
                {t('exercises.mark.csv')}
              </Button>
            )}
          </div>
        </div>
      </Panel>
      {rows.length < received.length && <LeftOut {...marks} />}
      {rows.length > 0 && <MarksTable rows={rows} />}
      {slips.length > 0 && (
        <Panel title={t('exercises.mark.slips')}>
          <ul className="marks-slips">
            {slips.map(({ slip, students }) => (
              <li key={slip}>
                {t(`exercises.slips.${slip}.name`)}
                <i style={{ width: `${(100 * students) / rows.length}%` }} />
                <span className="number">{t('exercises.mark.students', { count: students })}</span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
