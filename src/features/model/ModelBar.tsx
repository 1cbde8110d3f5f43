import { memo } from 'react';
import { modelOf, MODELS, type ModelId, type ParameterName } from '../../engine/models/index.ts';
import type { Parameter } from '../../engine/models/model.ts';
import { PRESETS } from '../../engine/ranking/run.ts';
import { ParameterSlider } from '../../figures/ParameterSlider.tsx';
import { setRun, useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem, MenuSection } from '../../ui/overlays.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import './ModelBar.css';

const ModelPicker = memo(function ModelPicker({ model }: { model: ModelId }) {
  const { t } = useTranslation();
  const described = MODELS.map(({ id, kind }) => ({
    kind,
    value: id,
    label: t(`models.${id}.name`),
    title: t(`models.${id}.about`),
  }));
  const others = described.filter(({ kind }) => kind === 'terms');
  const chosenOther = others.find(({ value }) => value === model);
  return (
    <Segmented
      label={t('models.label')}
      value={model}
      options={described.filter(({ kind }) => kind === 'structured')}
      onChange={(id) => setRun({ model: id })}
    >
      <Menu
        trigger={
          <Button look={chosenOther ? 'primary' : 'quiet'} opens>
            {chosenOther?.label ?? t('models.more')}
          </Button>
        }
      >
        <MenuSection title={t('models.setsOfTerms')}>
          {others.map(({ value, label, title }) => (
            <MenuItem
              key={value}
              title={label}
              detail={title}
              current={value === model}
              onAction={() => setRun({ model: value })}
            />
          ))}
        </MenuSection>
        <MenuSection title={t('models.presets.label')}>
          {(Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) => (
            <MenuItem
              key={name}
              title={t(`models.presets.${name}.name`)}
              detail={t(`models.presets.${name}.about`)}
              onAction={() => setRun(PRESETS[name])}
            />
          ))}
        </MenuSection>
      </Menu>
    </Segmented>
  );
});

function RunParameter({ parameter }: { parameter: Parameter<ParameterName> }) {
  const value = useSetup(({ run }) => run[parameter.name]);
  return (
    <ParameterSlider
      parameter={parameter}
      value={value}
      onChange={(next) => setRun({ [parameter.name]: next })}
    />
  );
}

/** The model, and the sliders that its definition asks for. */
export function ModelBar({ hasPicker = true, hasSliders = true }) {
  const { t } = useTranslation();
  const model = useSetup(({ run }) => run.model);
  const { parameters } = modelOf(model);
  return (
    <div className="model-bar">
      {hasPicker && <ModelPicker model={model} />}
      {hasSliders && (
        <div className="model-sliders">
          {parameters.map((parameter) => (
            <RunParameter key={parameter.name} parameter={parameter} />
          ))}
          {parameters.length === 0 && <p className="muted small">{t(`models.${model}.about`)}</p>}
        </div>
      )}
    </div>
  );
}
