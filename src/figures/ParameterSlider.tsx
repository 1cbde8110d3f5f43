import type { ParameterName } from '../engine/models/index.ts';
import type { Parameter } from '../engine/models/model.ts';
import { fixed } from '../ui/format.ts';
import { Slider } from '../ui/Slider.tsx';
import { stopsOf } from '../ui/stops.ts';
import { useTranslation } from '../ui/useTranslation.ts';
import './ParameterSlider.css';

interface Props {
  parameter: Parameter<ParameterName>;
  value: number;
  /** Where the symbol alone would not tell this slider from another. */
  label?: string;
  compact?: boolean;
  onChange: (value: number) => void;
}

export const parameterLabel = ({ symbol, operator }: Parameter) =>
  operator ? `${symbol} ${operator.toUpperCase()}` : symbol;

/** A model's parameter, with ticks that say what its values mean. */
export function ParameterSlider({
  parameter,
  value,
  label = parameterLabel(parameter),
  compact,
  onChange,
}: Props) {
  const { t } = useTranslation();
  const { name, symbol, operator, min, max } = parameter;
  const between =
    max === Infinity ? [{ value: 2, meaning: t('models.euclidean') }, { value: 5 }, { value: 10 }] : [];
  const ticks = [
    { value: min, meaning: t(`models.parameters.${name}.min`) },
    ...between,
    { value: max, meaning: t(`models.parameters.${name}.max`) },
  ];
  const alias = t(`models.parameters.${name}.alias`, {
    value: fixed(value, 2),
    complement: fixed(1 - value, 2),
  });
  const caption = (
    <span className="parameter">
      <var>
        {symbol}
        {operator && <sub>{operator}</sub>}
      </var>
      {alias && !compact && <small className="number">{alias}</small>}
    </span>
  );
  return (
    <Slider
      {...{ label, caption, value, onChange }}
      stops={stopsOf(parameter)}
      {...(!compact && { ticks, playable: true })}
    />
  );
}
