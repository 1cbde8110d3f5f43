import { Button } from './Button.tsx';
import { percent } from './format.ts';
import { useTranslation } from './useTranslation.ts';

export function ProgressBar({
  label,
  fraction,
  onCancel,
}: {
  label: string;
  fraction: number;
  onCancel: () => void;
}) {
  const { t } = useTranslation();
  return (
    <div className="row progress">
      <span className="small">{label}</span>
      <progress aria-label={label} {...(fraction > 0 && { value: fraction })} />
      <span className="small number muted">{percent(fraction)}</span>
      <Button onPress={onCancel}>{t('common.cancel')}</Button>
    </div>
  );
}
