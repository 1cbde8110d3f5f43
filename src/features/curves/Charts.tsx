import { memo, useCallback } from 'react';
import { modelOf, type ParameterName } from '../../engine/models/index.ts';
import type { Parameter } from '../../engine/models/model.ts';
import { CurveChart } from '../../figures/compare/CurveChart.tsx';
import { parameterLabel } from '../../figures/ParameterSlider.tsx';
import { useAnswer } from '../../state/answers.ts';
import { goToSwap, markDocument, pairChoice } from '../../state/comparing.ts';
import { hoverDocument, useHover } from '../../state/hover.ts';
import { PAUSE_MS } from '../../state/sight.ts';
import { fixed } from '../../ui/format.ts';
import { Settled } from '../../ui/Settled.tsx';
import { stopsOf } from '../../ui/stops.ts';
import { useRested } from '../../ui/useRested.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { AnswerTo } from '../../worker/questions/index.ts';
import { CurveTable } from './CurveTable.tsx';

type Crossing = AnswerTo<'curves'>['crossings'][number];

interface ListProps {
  crossings: Crossing[];
  name: ParameterName;
  describe: (crossing: Crossing) => string;
}

const CrossingList = memo(function CrossingList({ crossings, name, describe }: ListProps) {
  const { t } = useTranslation();
  if (crossings.length === 0) return <p className="muted small">{t('compare.curves.none')}</p>;
  return (
    <details className="crossing-list small">
      <summary>{t('compare.curves.crossings', { count: crossings.length })}</summary>
      <ul>
        {crossings.map((crossing, i) => (
          <li key={i}>
            <button className="link" onClick={() => goToSwap(name, crossing.value, crossing.labels)}>
              {describe(crossing)}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
});

interface Props {
  parameter: Parameter<ParameterName>;
  onChange: (value: number) => void;
}

export const Charts = memo(function Charts({ parameter, onChange }: Props) {
  const { t } = useTranslation();
  const hovered = useHover(({ document }) => document);
  const pair = useAnswer('pairIds', pairChoice);
  const marked = pair?.value ?? [];
  // The curves take longest, so they follow an answer that is already on screen and never hold it up.
  // Their request leaves out the parameter's value, so dragging it asks nothing, and it waits for typing to pause.
  const query = useRested(pair?.request.run.query, PAUSE_MS);
  const answer = useAnswer('curves', () => {
    if (!pair || !modelOf(pair.request.run.model).parameters.includes(parameter)) return undefined;
    const { run, a, b } = pair.request;
    const { name, initial } = parameter;
    return {
      run: { ...run, query: query ?? run.query, [name]: initial, threshold: 0 },
      sweep: { name, values: stopsOf(parameter) },
      ids: [a, b],
    };
  });
  const name = parameterLabel(parameter);
  const describe = useCallback(
    ({ value, labels: [a, b] }: Crossing) =>
      t('compare.curves.crossing', { name, value: fixed(value), a: a!.title, b: b!.title }),
    [t, name],
  );
  if (answer?.value.curves.length === 0) return <p className="empty">{t('compare.curves.nothing')}</p>;
  if (answer?.request.sweep.name !== parameter.name) return <div className="curve-charts" />;

  return (
    <>
      <div className="curve-charts" data-picture="">
        {(['rank', 'score'] as const).map((measure) => (
          <figure key={measure} data-picture={t(`compare.curves.${measure}`)}>
            <figcaption>
              <h3>{t(`compare.curves.${measure}`)}</h3>
            </figcaption>
            <CurveChart
              {...answer.value}
              {...{ measure, marked, hovered, describe, onChange }}
              value={(pair ?? answer).request.run[parameter.name]}
              label={t(`compare.curves.${measure}Label`, { name })}
              stops={answer.request.sweep.values}
              onCrossing={(crossing) => goToSwap(parameter.name, crossing.value, crossing.labels)}
              onPick={(id, as) => markDocument(id, as, marked)}
              onHover={hoverDocument}
            />
          </figure>
        ))}
      </div>
      <Settled>
        <CurveTable name={name} stops={answer.request.sweep.values} curves={answer.value.curves} />
      </Settled>
      <CrossingList crossings={answer.value.crossings} name={parameter.name} describe={describe} />
    </>
  );
});
