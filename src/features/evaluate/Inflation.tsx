import { gainText } from '../../figures/evaluation/gain-text.ts';
import { fixed } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { PRIORITY, useResults } from './results.ts';
import { runName, useChosenRun, useEvaluate } from './table.ts';

/** What the tie rule of trec_eval does to the baseline, and so to the chosen run's gain. */
export function Inflation() {
  const { t } = useTranslation();
  const { measure } = useEvaluate('measure');
  const run = useChosenRun();
  const requests = (['neutral', 'trec'] as const).map((ties) => ({ run, ties, measure }));
  const [fair, careless] = useResults('gain', requests, PRIORITY.headline);
  return (
    <p className="callout evaluate-inflation" role="status">
      {fair && careless && (
        <b>
          {t('evaluate.ties.effect', {
            run: runName(run),
            measure: t(`evaluate.measures.${measure}.name`),
            fair: gainText(fair.gain),
            careless: gainText(careless.gain),
            fairBaseline: fixed(fair.baseline),
            carelessBaseline: fixed(careless.baseline),
          })}
        </b>
      )}{' '}
      {t('evaluate.ties.warning')}
    </p>
  );
}
