import { KINDS, MOST_OF_A_KIND, TEXT_LIMIT, type Kind } from '../../engine/exercises/assignment.ts';
import { upTo } from '../../engine/exercises/dice.ts';
import { total } from '../../engine/models/arithmetic.ts';
import { Check } from '../../ui/Check.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Select } from '../../ui/Select.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { PaperSheet } from './Paper.tsx';
import { setAssignment, setExercises, useExercises } from './setup.ts';
import { StudentLink } from './StudentLink.tsx';

export function Setting() {
  const { t } = useTranslation();
  const { assignment, handIn } = useExercises();
  const { counts } = assignment;
  const size = total(Object.values(counts));
  // A sheet keeps at least one question.
  const choices = (kind: Kind) => [...(counts[kind] === size ? [] : [0]), ...upTo(MOST_OF_A_KIND)];

  return (
    <div className="exercise-desk">
      <Panel title={t('exercises.set.title')}>
        <div className="stack">
          <label className="field">
            {t('exercises.set.name')}
            <input
              maxLength={TEXT_LIMIT}
              value={assignment.title}
              onChange={({ target }) => setAssignment({ title: target.value })}
            />
          </label>
          <p className="muted small">{t('exercises.set.aboutName')}</p>
          <fieldset className="exercise-counts">
            <legend>{t('exercises.set.questions', { count: size })}</legend>
            {KINDS.map((kind) => (
              <Select
                key={kind}
                label={t(`exercises.kinds.${kind}`)}
                value={counts[kind] ?? 0}
                options={choices(kind).map((value) => ({ value, label: value === 0 ? '–' : `${value}` }))}
                onChange={(count) => setAssignment({ counts: { ...counts, [kind]: count } })}
              />
            ))}
          </fieldset>
        </div>
      </Panel>
      <div className="stack">
        <Panel title={t('exercises.set.give')}>
          <div className="stack">
            <Check
              label={t('exercises.set.handIn')}
              checked={handIn}
              onChange={(checked) => setExercises({ handIn: checked })}
            />
            {handIn && <p className="callout">{t('exercises.notCheatProof')}</p>}
            <StudentLink />
            <p className="muted small">{t('exercises.set.aboutLink')}</p>
          </div>
        </Panel>
        <Panel title={t('exercises.print.preview')}>
          <PaperSheet assignment={assignment} student="" />
        </Panel>
      </div>
    </div>
  );
}
