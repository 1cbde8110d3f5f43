import { cancelJobs, resumeJobs, useProgress } from '../../state/jobs.ts';
import { Button } from '../../ui/Button.tsx';
import { say } from '../../ui/format.ts';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

export function Progress() {
  const { t } = useTranslation();
  const fraction = useProgress(({ isSlow, done, left }) =>
    isSlow && left > 0 ? done / (done + left) : undefined,
  );
  const halted = useProgress((progress) => progress.halted);
  if (fraction !== undefined) {
    return (
      <div className="evaluate-progress working">
        <ProgressBar label={t('evaluate.working')} fraction={fraction} onCancel={cancelJobs} />
      </div>
    );
  }
  return (
    halted && (
      <div className="evaluate-progress row" role="status">
        <span className="small">
          {say(halted.reason)} {t('evaluate.halted')}
        </span>
        <Button className="push" autoFocus={halted.reason.code === 'cancelled'} onPress={resumeJobs}>
          {t('evaluate.resume')}
        </Button>
      </div>
    )
  );
}
