import { countsText } from '../../engine/exercises/assignment.ts';
import type { ClassMarks } from '../../engine/exercises/marks.ts';
import { LIMITS } from '../../engine/formats/limits.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { sameContent } from '../../ui/same-content.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { setExercises } from './setup.ts';
import { titleOf } from './wording.ts';

/** Every file that has no row in the table, with the reason. */
export function LeftOut({ repeats, others, broken }: ClassMarks) {
  const { t } = useTranslation();
  return (
    <Panel title={t('exercises.mark.leftOut')}>
      <ul className="marks-left-out" tabIndex={0}>
        {others.map((files, i) => {
          const { assignment } = files[0]!;
          return (
            <li key={i} className="callout row">
              <p>
                {t('exercises.mark.other', {
                  title: titleOf(assignment),
                  questions: countsText(assignment.counts).replaceAll(',', ', '),
                  files: files.map(({ file }) => file).join(', '),
                })}
              </p>
              <Button onPress={() => setExercises({ assignment })}>{t('exercises.mark.instead')}</Button>
            </li>
          );
        })}
        {repeats.map(({ repeat: { file, student, answers, mark }, counted }, i) => (
          <li key={i} className="callout">
            {t(sameContent(answers, counted.answers) ? 'exercises.mark.copy' : 'exercises.mark.earlier', {
              file,
              student,
              mark,
              counted: counted.file,
            })}
          </li>
        ))}
        {broken.map(({ file, fault, field }, i) => (
          <li key={i} className="callout problem">
            {t(`exercises.mark.faults.${fault}`, { file, field, megabytes: LIMITS.bytes / 2 ** 20 })}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
