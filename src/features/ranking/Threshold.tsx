import { memo } from 'react';
import { THRESHOLD_RANGE } from '../../engine/ranking/run.ts';
import { setRun, useSetup } from '../../state/setup.ts';
import { Slider } from '../../ui/Slider.tsx';
import { stopsOf } from '../../ui/stops.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

const STOPS = stopsOf(THRESHOLD_RANGE);

export const Threshold = memo(function Threshold() {
  const { t } = useTranslation();
  const threshold = useSetup(({ run }) => run.threshold);
  return (
    <Slider
      label={t('ranking.threshold')}
      value={threshold}
      stops={STOPS}
      onChange={(next) => setRun({ threshold: next })}
    />
  );
});
