import { gainText } from '../../figures/evaluation/gain-text.ts';
import { Settled } from '../../ui/Settled.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { Gain } from './results.ts';
import { runName, useChosenRun, useEvaluate } from './table.ts';

/** Of all the figures that a change brings, a screen reader says one: the chosen run's gain. */
export function GainNews({ gains }: { gains: (Gain | undefined)[] }) {
  const { t } = useTranslation();
  const { chosen, measure } = useEvaluate('chosen', 'measure');
  const run = useChosenRun();
  const result = gains[chosen];
  return (
    <Settled isAnnounced>
      {result &&
        t('access.news.gain', {
          run: runName(run),
          gain: gainText(result.gain),
          measure: t(`evaluate.measures.${measure}.name`),
        })}
    </Settled>
  );
}
