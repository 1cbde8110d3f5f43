import { Desks } from '../features/exercises/Desks.tsx';
import { Exercises } from '../features/exercises/Exercises.tsx';
import { Lessons } from '../features/lessons/Lessons.tsx';
import { setSetup, useSetup } from '../state/setup.ts';
import { LEARN_TABS } from '../state/views/learn.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { useTranslation } from '../ui/useTranslation.ts';

export default function Learn() {
  const { t } = useTranslation();
  const learn = useSetup((setup) => setup.learn);
  return (
    <div className="learn">
      <div className="learn-tabs">
        <Segmented
          label={t('shell.views.learn')}
          value={learn.tab}
          options={LEARN_TABS.map((value) => ({ value, label: t(`learn.tabs.${value}`) }))}
          onChange={(tab) => setSetup({ learn: { ...learn, tab } })}
        />
        {learn.tab === 'exercises' && <Desks />}
      </div>
      <Boundary key={learn.tab}>{learn.tab === 'lessons' ? <Lessons /> : <Exercises />}</Boundary>
    </div>
  );
}
