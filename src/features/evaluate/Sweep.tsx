import { stepsOver } from '../../engine/models/steps.ts';
import { MODELS } from '../../engine/models/index.ts';
import type { Parameter } from '../../engine/models/model.ts';
import { LineChart } from '../../figures/evaluation/LineChart.tsx';
import { parameterLabel } from '../../figures/ParameterSlider.tsx';
import { roundSteps } from '../../figures/plot/geometry.ts';
import { testRun } from '../../state/views/evaluate.ts';
import { short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Select } from '../../ui/Select.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { PRIORITY, useBaseline, useResults } from './results.ts';
import { setEvaluate, useEvaluate, weightings } from './table.ts';

/** A sweep goes in parts, so that it shows its progress and lets other work come between. */
const PARTS = 3;
const TICKS_TO_INFINITY = [1, 1.25, 1.5, 2, 3, 5, 10, Infinity];

const SWEEPS = MODELS.flatMap(({ id, parameters }) =>
  parameters.map((parameter) => ({ model: id, parameter })),
);

/** As the steps are, an axis that ends at ∞ is even in 1/p. */
const stepAt = ({ min, max }: Parameter, value: number) => ({
  at: max === Infinity ? 1 - min / value : (value - min) / (max - min),
  label: short(value, 2),
});

export function Sweep() {
  const { t } = useTranslation();
  const { sweep, idf, measure, ties } = useEvaluate('sweep', 'idf', 'measure', 'ties');
  const { model, parameter } = SWEEPS.find((each) => each.parameter.name === sweep)!;
  const values = stepsOver(parameter);
  const length = Math.ceil(values.length / PARTS);
  const parts = Array.from({ length: PARTS }, (_, part) => values.slice(part * length, (part + 1) * length));
  const rows = weightings();
  const requests = rows.flatMap(({ tf }) =>
    parts.map((part) => ({ run: testRun({ model, tf, idf }), ties, parameter: sweep, values: part })),
  );
  const results = useResults('sweepSteps', requests, PRIORITY.sweep);
  const points = requests.flatMap((request, i) =>
    request.values.map((_, step) => results[i]?.[step]![measure]),
  );
  const baseline = useBaseline()?.mean[measure];
  const ticks = parameter.max === Infinity ? TICKS_TO_INFINITY : roundSteps(parameter.min, parameter.max, 5);
  const [xLabel, yLabel] = [parameterLabel(parameter), t(`evaluate.measures.${measure}.name`)];

  const tools = (
    <Select
      label={t('evaluate.sweep.label')}
      value={sweep}
      options={SWEEPS.map((each) => ({
        value: each.parameter.name,
        label: `${t(`models.${each.model}.name`)}: ${parameterLabel(each.parameter)}`,
      }))}
      onChange={(name) => setEvaluate({ sweep: name })}
    />
  );
  return (
    <Panel
      title={t('evaluate.sweep.title', { parameter: parameter.symbol })}
      className="evaluate-sweep"
      exports="collection"
      tools={tools}
    >
      <LineChart
        title={t('evaluate.sweep.chart', { measure: yLabel, parameter: xLabel })}
        {...{ xLabel, yLabel }}
        steps={values.map((value) => stepAt(parameter, value))}
        ticks={ticks.map((value) => stepAt(parameter, value))}
        lines={[
          { label: t('evaluate.baseline'), values: values.map(() => baseline) },
          ...rows.map(({ label }, look) => ({
            label,
            look,
            values: points.slice(look * values.length, (look + 1) * values.length),
          })),
        ]}
      />
    </Panel>
  );
}
