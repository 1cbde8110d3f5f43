import { modelOf, MODELS } from '../../engine/models/index.ts';
import { THRESHOLD_RANGE } from '../../engine/ranking/run.ts';
import { ParameterSlider } from '../../figures/ParameterSlider.tsx';
import { Select } from '../../ui/Select.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { stopsOf } from '../../ui/stops.ts';
import type { TestRun } from '../../worker/questions/evaluate/index.ts';
import { Check } from '../../ui/Check.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { usesWeighting, weightings } from './table.ts';

const THRESHOLD_STOPS = stopsOf(THRESHOLD_RANGE);

export function RunEditor({ run, onChange }: { run: TestRun; onChange: (change: Partial<TestRun>) => void }) {
  const { t } = useTranslation();
  return (
    <div className="run-editor stack">
      <Select
        label={t('models.label')}
        value={run.model}
        options={MODELS.map(({ id }) => ({ value: id, label: t(`models.${id}.name`) }))}
        onChange={(model) => onChange({ model })}
      />
      {modelOf(run.model).parameters.map((parameter) => (
        <ParameterSlider
          key={parameter.name}
          compact
          parameter={parameter}
          value={run[parameter.name]}
          onChange={(value) => onChange({ [parameter.name]: value })}
        />
      ))}
      {usesWeighting(run) && (
        <>
          <Select
            label={t('settings.tf')}
            value={run.tf}
            options={weightings().map(({ tf, label }) => ({ value: tf, label }))}
            onChange={(tf) => onChange({ tf })}
          />
          <Check label={t('settings.idf')} checked={run.idf} onChange={(idf) => onChange({ idf })} />
        </>
      )}
      <Check
        label={t('evaluate.runs.feedback')}
        checked={run.feedback}
        onChange={(feedback) => onChange({ feedback })}
      />
      <Slider
        label={t('evaluate.runs.threshold')}
        value={run.threshold}
        stops={THRESHOLD_STOPS}
        onChange={(threshold) => onChange({ threshold })}
      />
    </div>
  );
}
