import { RECALL_LEVELS } from '../../engine/evaluation/measures.ts';
import { LineChart } from '../../figures/evaluation/LineChart.tsx';
import type { Line } from '../../figures/evaluation/lines.tsx';
import { useProgress } from '../../state/jobs.ts';
import { short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { useBaseline, useGains, useHeldEach } from './results.ts';
import { runName, useEvaluate } from './table.ts';

export function RecallChart({ title, lines }: { title: string; lines: Line[] }) {
  const { t } = useTranslation();
  const steps = RECALL_LEVELS.map((at) => ({ at, label: short(at) }));
  return (
    <LineChart
      {...{ title, lines, steps }}
      xLabel={t('evaluate.curves.recall')}
      yLabel={t('evaluate.curves.precision')}
      ticks={steps.filter((_, i) => i % 2 === 0)}
      fromZero
    />
  );
}

export function Curves() {
  const { t } = useTranslation();
  const { runs, chosen } = useEvaluate('runs', 'chosen');
  const baseline = useBaseline();
  const gains = useGains(runs);
  const held = useHeldEach(gains);
  // A line cannot be greyed out, so it waits for its successor only briefly.
  const lines = (useProgress(({ isSlow }) => isSlow) ? gains : held).map((gain, look) => ({
    label: runName(runs[look]!),
    look,
    isChosen: look === chosen,
    values: gain?.mean.curve ?? [],
  }));
  return (
    <Panel title={t('evaluate.curves.title')} className="evaluate-curves" exports="collection">
      <RecallChart
        title={t('evaluate.curves.chart')}
        lines={[{ label: t('evaluate.baseline'), values: baseline?.mean.curve ?? [] }, ...lines]}
      />
    </Panel>
  );
}
