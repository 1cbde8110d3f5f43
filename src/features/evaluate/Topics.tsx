import { memo, useMemo, useState, type CSSProperties } from 'react';
import { NOISE } from '../../engine/evaluation/statistics.ts';
import { gainText } from '../../figures/evaluation/gain-text.ts';
import { TopicColumns } from '../../figures/evaluation/TopicColumns.tsx';
import { useSummary } from '../../state/collections/open.ts';
import { topicQuery } from '../../state/navigate.ts';
import { setSetup } from '../../state/setup.ts';
import { withQuery } from '../../state/views/evaluate.ts';
import { classes } from '../../ui/classes.ts';
import { fixed } from '../../ui/format.ts';
import { walkRows } from '../../ui/row-keys.ts';
import { useTextLanguage } from '../../ui/text-language.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { useVirtualRows } from '../../ui/useVirtualRows.ts';
import { useGains, useHeld, type Gain } from './results.ts';
import { RunPanel } from './RunPanel.tsx';
import { useChosenRun } from './table.ts';

const ROW_REM = 1.9;

const TopicList = memo(function TopicList({ gain, onOpen }: { gain: Gain; onOpen: (id: string) => void }) {
  const { t } = useTranslation();
  const summary = useSummary();
  const { topics, queries, wins, losses, draws, without } = gain;
  const lang = useTextLanguage();
  const requests = useMemo(() => new Map(summary.topics.map(({ id, text }) => [id, text])), [summary]);
  const { scroller, from, to, height, rowHeight, shift, reveal } = useVirtualRows(topics.length, ROW_REM);
  const [pointed, setPointed] = useState<number>();
  const idLength = topics.reduce((most, { id }) => Math.max(most, id.length), 0);
  const tally = t('evaluate.topics.tally', { wins, losses, draws });

  const open = (place: number) => onOpen(topics[place]!.id);

  function pointAt(place: number | undefined) {
    setPointed(place);
    if (place !== undefined) reveal(place);
  }

  return (
    <div className="topics-body figure" style={{ '--id-length': idLength } as CSSProperties}>
      <p className="small">
        {tally}{' '}
        {without &&
          t('evaluate.topics.without', {
            id: without.id,
            gain: gainText(without.gain),
            whole: gainText(gain.gain),
          })}
      </p>
      <TopicColumns title={tally} {...{ topics, pointed }} onPoint={pointAt} onOpen={open} />
      <p className="evaluate-note">
        {t('slides.export.topicAxes', {
          most: fixed(
            Math.max(...[topics[0]!, topics.at(-1)!].map(({ difference }) => Math.abs(difference))),
          ),
        })}
      </p>
      <div className="topic-row topic-head" data-unpictured aria-hidden>
        <span>{t('evaluate.topics.topic')}</span>
        <span>{t('evaluate.topics.hint')}</span>
        <span className="number wide-only">{t('models.boolean.name')}</span>
        <span className="number wide-only">{t('evaluate.runs.run')}</span>
        <span className="number">{t('evaluate.topics.change')}</span>
      </div>
      <div className="topic-list" data-unpictured {...scroller} onPointerLeave={() => setPointed(undefined)}>
        <ol aria-label={t('evaluate.topics.list')} style={{ height }} onKeyDown={walkRows}>
          {topics.slice(from, to).map(({ id, value, baseline, difference }, i) => {
            const place = from + i;
            const text = requests.get(id) || queries.get(id);
            return (
              <li
                key={id}
                aria-posinset={place + 1}
                aria-setsize={topics.length}
                style={{ top: place * rowHeight + shift, height: rowHeight }}
              >
                <button
                  className={classes('topic-row', place === pointed && 'pointed')}
                  title={text}
                  aria-label={t('evaluate.topics.open', {
                    id,
                    text,
                    value: fixed(value),
                    baseline: fixed(baseline),
                  })}
                  onPointerEnter={() => setPointed(place)}
                  onFocus={() => setPointed(place)}
                  onClick={() => open(place)}
                >
                  <b className="clip">{id}</b>
                  <span className="clip" lang={lang}>
                    {text}
                  </span>
                  <span className="number muted wide-only">{fixed(baseline)}</span>
                  <span className="number wide-only">{fixed(value)}</span>
                  <span
                    className={classes('number', difference > NOISE && 'won', difference < -NOISE && 'lost')}
                  >
                    {difference < -NOISE ? '−' : '+'}
                    {fixed(Math.abs(difference))}
                  </span>
                </button>
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
});

export function Topics() {
  const { t } = useTranslation();
  const run = useChosenRun();
  const [result] = useGains([run]);
  const gain = useHeld(result);
  const summary = useSummary();

  // The query is the one that was measured, after any feedback, so Explore shows the same ranking.
  const open = useLatest((id: string) => {
    if (!result) return;
    const query = topicQuery(result.queries.get(id), summary) ?? '';
    const unselected = { doc: undefined, node: undefined, axes: undefined, pin: undefined };
    setSetup({ view: 'explore', topic: id, run: withQuery(run, query), ...unselected });
    scrollTo(0, 0);
  });

  return (
    <RunPanel title={t('evaluate.topics.title')} className="evaluate-topics" run={run} isBusy={!result}>
      {gain ? <TopicList gain={gain} onOpen={open} /> : <p className="empty">…</p>}
    </RunPanel>
  );
}
