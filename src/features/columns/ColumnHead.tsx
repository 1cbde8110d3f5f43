import { ChartScatter, Plus, X } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { modelOf, MODELS, type ModelId } from '../../engine/models/index.ts';
import { parameterLabel, ParameterSlider } from '../../figures/ParameterSlider.tsx';
import { removeColumn, setColumn, setCompare, setParameter } from '../../state/comparing.ts';
import { useSetup } from '../../state/setup.ts';
import { MOST_COLUMNS, scoringOf } from '../../state/views/compare.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem } from '../../ui/overlays.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

interface MenuProps {
  trigger: ReactElement;
  current?: ModelId;
  onChoose: (model: ModelId) => void;
}

function ModelMenu({ trigger, current, onChoose }: MenuProps) {
  const { t } = useTranslation();
  return (
    <Menu trigger={trigger}>
      {MODELS.map(({ id }) => (
        <MenuItem
          key={id}
          title={t(`models.${id}.name`)}
          detail={t(`models.${id}.about`)}
          current={id === current}
          onAction={() => onChoose(id)}
        />
      ))}
    </Menu>
  );
}

export function AddColumn() {
  const { t } = useTranslation();
  const isFull = useSetup(({ compare }) => compare.columns.length >= MOST_COLUMNS);
  function add(model: ModelId) {
    const { columns } = useSetup.getState().compare;
    setCompare({ columns: [...columns, scoringOf(model)], focus: columns.length });
  }
  const trigger = (
    <Button icon={Plus} isDisabled={isFull}>
      {t('compare.columns.add')}
    </Button>
  );
  return <ModelMenu trigger={trigger} onChoose={add} />;
}

const explore = (position: number) =>
  useSetup.setState(({ run, compare }) => ({
    view: 'explore',
    run: { ...run, ...compare.columns[position] },
  }));

const Title = memo(function Title({ position, model }: { position: number; model: ModelId }) {
  const { t } = useTranslation();
  const isAlone = useSetup(({ compare }) => compare.columns.length === 1);
  const number = position + 1;
  const trigger = (
    <Button look="quiet" className="column-model" opens>
      <span className="clip">{t(`models.${model}.name`)}</span>
    </Button>
  );
  return (
    <div className="column-title">
      <ModelMenu trigger={trigger} current={model} onChoose={(id) => setColumn(position, { model: id })} />
      <Button
        look="quiet"
        className="push"
        icon={ChartScatter}
        label={t('compare.columns.explore', { number })}
        onPress={() => explore(position)}
      />
      {!isAlone && (
        <Button
          look="quiet"
          icon={X}
          label={t('compare.columns.remove', { number })}
          onPress={() => removeColumn(position)}
        />
      )}
    </div>
  );
});

/** A column's model and its sliders. They follow the store, and so never wait for the worker. */
export const ColumnHead = memo(function ColumnHead({ position }: { position: number }) {
  const { t } = useTranslation();
  const scoring = useSetup(({ compare }) => compare.columns[position]);
  if (!scoring) return null;
  const { parameters } = modelOf(scoring.model);
  return (
    <div className="column-head">
      <Title position={position} model={scoring.model} />
      {parameters.map((parameter) => (
        <ParameterSlider
          key={parameter.name}
          compact
          parameter={parameter}
          label={t('compare.columns.parameter', { name: parameterLabel(parameter), number: position + 1 })}
          value={scoring[parameter.name]}
          onChange={(value) => setParameter(position, parameter.name, value)}
        />
      ))}
      {parameters.length === 0 && <p className="column-about">{t(`models.${scoring.model}.about`)}</p>}
    </div>
  );
});
