import { t } from 'i18next';
import { reasonOf } from '../../state/collections/task.ts';
import { FaultyLesson } from '../../state/lessons/read.ts';
import { say } from '../../ui/format.ts';

function problemText(error: unknown) {
  if (!(error instanceof FaultyLesson)) return say(reasonOf(error));
  const { step, field, reason, values = {} } = error.fault;
  const why = say(typeof reason === 'string' ? { key: `learn.faults.${reason}`, values } : reason);
  const key = step === undefined ? 'learn.errors.inLesson' : 'learn.errors.inStep';
  return t(key, { file: error.file, step, field, why });
}

export const Problem = ({ error }: { error: unknown }) => (
  <p className="callout problem" role="alert">
    {problemText(error)}
  </p>
);
