import { modelOf } from '../../engine/models/index.ts';
import { scoringText } from '../../figures/compare/column-text.ts';
import { parameterLabel, ParameterSlider } from '../../figures/ParameterSlider.tsx';
import { setCompare, setParameter, sweptParameter } from '../../state/comparing.ts';
import { useSetup } from '../../state/setup.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Select } from '../../ui/Select.tsx';
import { useLatest } from '../../ui/useLatest.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Charts } from './Charts.tsx';
import './Curves.css';

/** The leading documents of one column, across the whole range of one of its parameters. */
export function Curves() {
  const { t } = useTranslation();
  const compare = useSetup((setup) => setup.compare);
  const { columns, focus } = compare;
  const scoring = columns[focus]!;
  const parameter = sweptParameter(compare);
  const { parameters } = modelOf(scoring.model);
  const set = useLatest((value: number) => setParameter(focus, parameter!.name, value));

  const tools = (
    <div className="row push" data-caption={scoringText(scoring)}>
      {parameters.length > 1 && (
        <Segmented
          label={t('compare.curves.parameter')}
          value={parameter!.name}
          options={parameters.map((each) => ({ value: each.name, label: parameterLabel(each) }))}
          onChange={(along) => setCompare({ along })}
        />
      )}
      <Select
        label={t('compare.curves.column')}
        value={focus}
        options={columns.map((each, i) => ({ value: i, label: `${i + 1} · ${scoringText(each)}` }))}
        onChange={(next) => setCompare({ focus: next })}
      />
    </div>
  );
  const title = parameter
    ? t('compare.curves.title', { name: parameterLabel(parameter) })
    : t('compare.curves.plainTitle');
  return (
    <Panel title={title} className="curves-panel" exports="query" tools={tools}>
      {parameter ? (
        <>
          <ParameterSlider parameter={parameter} value={scoring[parameter.name]} onChange={set} />
          <Charts parameter={parameter} onChange={set} />
        </>
      ) : (
        <p className="empty">{t('compare.curves.noParameter', { model: scoringText(scoring) })}</p>
      )}
    </Panel>
  );
}
