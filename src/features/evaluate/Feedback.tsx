import { gainText, intervalSentence, pValueText } from '../../figures/evaluation/gain-text.ts';
import { useJobs } from '../../state/jobs.ts';
import { MARKED_RANGE } from '../../state/views/evaluate.ts';
import { fixed, say } from '../../ui/format.ts';
import { Slider } from '../../ui/Slider.tsx';
import { evenStops } from '../../ui/stops.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { RecallChart } from './Curves.tsx';
import { PRIORITY, useHeld } from './results.ts';
import { RunPanel } from './RunPanel.tsx';
import { setEvaluate, useEvaluate } from './table.ts';

const MARKED_STOPS = evenStops(MARKED_RANGE.min, 30, 1);

/** Explicit feedback on the chosen run, with the judgments in the searcher's place. */
export function Feedback() {
  const { t } = useTranslation();
  const { runs, chosen, measure, ties, marked } = useEvaluate('runs', 'chosen', 'measure', 'ties', 'marked');
  const run = { ...runs[chosen]!, feedback: false };
  const [outcome] = useJobs('residualGain', [{ run, measure, ties, marked }], PRIORITY.details);
  const { value: result, problem } = useHeld(outcome) ?? {};
  const refusal = problem ?? result?.declined;
  const lines = [
    { label: t('evaluate.feedback.before'), values: result?.before.curve ?? [] },
    { label: t('evaluate.feedback.after'), look: chosen, isChosen: true, values: result?.after.curve ?? [] },
  ];
  return (
    <RunPanel title={t('evaluate.feedback.title')} className="evaluate-feedback" run={run} isBusy={!outcome}>
      <div className="feedback-body">
        <div className="stack">
          <Slider
            label={t('evaluate.feedback.marked')}
            value={marked}
            stops={MARKED_STOPS}
            max={MARKED_RANGE.max}
            onChange={(next) => setEvaluate({ marked: Math.round(next) })}
          />
          {refusal && <p className="callout figure">{say(refusal)}</p>}
          {result && !refusal && (
            <div className="figure">
              <p className="feedback-gain">{gainText(result.gain)}</p>
              <p className="small">
                {t('evaluate.feedback.figures', {
                  baseline: fixed(result.baseline),
                  value: fixed(result.value),
                  pValue: pValueText(result.pValue),
                })}{' '}
                {intervalSentence(result.interval)}{' '}
                {t('evaluate.topics.tally', {
                  wins: result.wins,
                  losses: result.losses,
                  draws: result.draws,
                })}
              </p>
              {result.exhausted > 0 && (
                <p className="small muted">{t('evaluate.feedback.exhausted', { count: result.exhausted })}</p>
              )}
            </div>
          )}
          <p className="evaluate-note">{t('evaluate.feedback.about')}</p>
        </div>
        <div className="evaluate-body figure" data-picture="">
          <RecallChart title={t('evaluate.feedback.chart')} lines={lines} />
        </div>
      </div>
    </RunPanel>
  );
}
