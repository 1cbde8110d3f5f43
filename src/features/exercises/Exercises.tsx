import { lazy, Suspense } from 'react';
import { SHEET_VERSION } from '../../engine/exercises/assignment.ts';
import { TermColours } from '../../figures/terms.tsx';
import { DEFAULT_EXERCISES } from '../../state/views/exercises.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import './exercises.css';
import { Printing } from './Printing.tsx';
import { Setting } from './Setting.tsx';
import { setExercises, useExercises } from './setup.ts';
import { Solving } from './Solving.tsx';
import { termWords } from './wording.ts';

const DESK_PANELS = {
  solve: Solving,
  set: Setting,
  print: Printing,
  mark: lazy(() => import('./Marking.tsx')),
};

export function Exercises() {
  const { t } = useTranslation();
  const { assignment, handIn, desk } = useExercises();
  const leave = (
    <Button look="quiet" onPress={() => setExercises(DEFAULT_EXERCISES)}>
      {t('exercises.leave')}
    </Button>
  );
  if (assignment.version > SHEET_VERSION)
    return (
      <div className="exercises empty">
        <p role="alert">{t('exercises.later')}</p>
        {leave}
      </div>
    );

  const Panels = DESK_PANELS[desk ?? 'solve'];
  return (
    <TermColours value={new Map(termWords().map((word, place) => [word, place]))}>
      <div className="exercises stack">
        <Suspense>
          <Panels />
        </Suspense>
        {handIn && !desk && <div>{leave}</div>}
      </div>
    </TermColours>
  );
}
