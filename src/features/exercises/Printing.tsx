import { Printer } from 'lucide-react';
import { useState } from 'react';
import { MOST_STUDENTS, readClassList } from '../../engine/exercises/class-list.ts';
import { Button } from '../../ui/Button.tsx';
import { Check } from '../../ui/Check.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { OnPaper, PaperKey, PaperSheet } from './Paper.tsx';
import { useExercises, useVisit } from './setup.ts';

const PAPERS = ['sheets', 'keys'] as const;

export function Printing() {
  const { t } = useTranslation();
  const { assignment } = useExercises();
  const classList = useVisit((visit) => visit.classList);
  const [paper, setPaper] = useState<(typeof PAPERS)[number]>('sheets');
  const [slips, setSlips] = useState(true);
  const { students, repeated, isCut } = readClassList(classList);
  const pages = (students.length > 0 ? students : ['']).map((student) =>
    paper === 'sheets' ? (
      <PaperSheet key={student} assignment={assignment} student={student} />
    ) : (
      <PaperKey key={student} assignment={assignment} student={student} slips={slips} />
    ),
  );

  return (
    <div className="exercise-desk">
      <Panel title={t('exercises.print.title')}>
        <div className="stack">
          <label className="field">
            {t('exercises.print.students')}
            <textarea
              rows={8}
              value={classList}
              onChange={({ target }) => useVisit.setState({ classList: target.value })}
            />
          </label>
          <p className="muted small">{t('exercises.print.about')}</p>
          {repeated.length > 0 && (
            <p className="callout">{t('exercises.print.repeated', { names: repeated.slice(0, 20) })}</p>
          )}
          {isCut && <p className="callout">{t('exercises.print.cut', { most: MOST_STUDENTS })}</p>}
          <div>
            <Segmented
              label={t('exercises.print.what')}
              value={paper}
              options={PAPERS.map((value) => ({ value, label: t(`exercises.print.papers.${value}`) }))}
              onChange={setPaper}
            />
          </div>
          {paper === 'keys' && (
            <Check label={t('exercises.print.slips')} checked={slips} onChange={setSlips} />
          )}
          <div>
            <Button look="primary" icon={Printer} onPress={() => print()}>
              {t(`exercises.print.${paper}`, { count: pages.length })}
            </Button>
          </div>
        </div>
      </Panel>
      <Panel title={t('exercises.print.preview')}>{pages[0]}</Panel>
      <OnPaper>{pages}</OnPaper>
    </div>
  );
}
