import { pageAddress } from '../../state/page-address.ts';
import { formatParams } from '../../state/params.ts';
import { writeExercises } from '../../state/views/exercises.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { useExercises } from './setup.ts';

/** The assignment alone, without the lecturer's own seed, tools, language or collection. */
export function StudentLink() {
  const { t } = useTranslation();
  const params = writeExercises({ ...useExercises(), seed: '', desk: undefined });
  const link = `${pageAddress()}#${formatParams({ view: 'learn', tab: 'exercises', ...params })}`;
  return <CopyField label={t('exercises.set.link')} text={link} />;
}
