import { gainText, intervalSentence } from '../../figures/evaluation/gain-text.ts';
import { HEADLINE_RUN } from '../../state/views/evaluate.ts';
import { fixed } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { CisiOffer } from './CisiOffer.tsx';
import { PUBLISHED, useIsCisi } from './cisi.ts';
import { PRIORITY, useAreBoolean, useResults } from './results.ts';
import { runName } from './table.ts';

/** The measure of the 1980s papers and the only fair tie rule, whatever the switches say. */
const CLASSIC = { run: HEADLINE_RUN, ties: 'neutral', measure: 'threePoint' } as const;

export const useHeadline = () => useResults('gain', [CLASSIC], PRIORITY.headline)[0];

export function Headline() {
  const { t } = useTranslation();
  const result = useHeadline();
  const isCisi = useIsCisi();
  const areBoolean = useAreBoolean();
  return (
    <Panel title={t('evaluate.headline.title')} className="evaluate-headline">
      <dl className="headline-gains">
        <div>
          <dt>{t('evaluate.headline.ours')}</dt>
          <dd>{result ? gainText(result.gain) : '…'}</dd>
        </div>
        {isCisi && (
          <div className="headline-published">
            <dt>{t('evaluate.headline.published')}</dt>
            <dd>{gainText(PUBLISHED.CISI)}</dd>
          </div>
        )}
      </dl>
      {result && (
        <p className="small">
          {t('evaluate.headline.figures', {
            run: runName(HEADLINE_RUN),
            value: fixed(result.value),
            baseline: fixed(result.baseline),
          })}{' '}
          {intervalSentence(result.interval)}{' '}
          {t('evaluate.headline.wins', { wins: result.wins, count: result.topics.length })}
        </p>
      )}
      {!areBoolean && <p className="callout">{t('evaluate.headline.weakBaseline')}</p>}
      {isCisi ? <p className="evaluate-note">{t('evaluate.headline.caveat')}</p> : <CisiOffer />}
    </Panel>
  );
}
