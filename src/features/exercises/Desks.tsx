import { DESKS } from '../../state/views/exercises.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { setExercises, useExercises } from './setup.ts';

export function Desks() {
  const { t } = useTranslation();
  const { handIn, desk } = useExercises();
  // The key is a click away from the lecturer's tools, so a student who hands in is not shown them.
  if (handIn && !desk) return null;
  return (
    <Segmented
      label={t('exercises.desk')}
      value={desk ?? 'solve'}
      options={DESKS.map((value) => ({ value, label: t(`exercises.desks.${value}`) }))}
      onChange={(value) => setExercises({ desk: value === 'solve' && !handIn ? undefined : value })}
    />
  );
}
