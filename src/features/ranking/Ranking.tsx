import { useEffect, useEffectEvent, type FocusEvent, type ReactNode } from 'react';
import { RankingRow } from '../../figures/RankingRow.tsx';
import { runText } from '../../figures/run-text.ts';
import { sumText } from '../../figures/score-text.ts';
import { useAnswer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { hoverDocument, useHover } from '../../state/hover.ts';
import { setSetup } from '../../state/setup.ts';
import { short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { chooseRows } from '../../ui/row-keys.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { useVirtualRows } from '../../ui/useVirtualRows.ts';
import { News } from './News.tsx';
import './Ranking.css';
import { Threshold } from './Threshold.tsx';
import { Verdict } from './Verdict.tsx';

/** Tall enough for two marks of 24 px at the smallest type. */
const ROW_REM = 3.3;
const LINE_REM = 1.8;
const BESIDE_TEXT_REM = 8;
const NARROW_LETTER_REM = 0.33;

const select = (doc: string) => setSetup({ doc });

/** `children` go at the foot. */
export function Ranking({ children }: { children?: ReactNode }) {
  const { t } = useTranslation();
  const { size } = useSummary();
  const view = useVirtualRows(size, ROW_REM, LINE_REM);
  const hovered = useHover(({ document }) => document);
  const answer = useAnswer('ranking', ({ run, pin, previous, doc, topic, marks }) => ({
    run,
    baseline: pin ?? previous,
    pinned: pin !== undefined,
    selected: doc,
    judged: { topic, marks },
    from: view.from,
    to: view.to,
  }));

  const { run, baseline, pinned = false, selected: chosen } = answer?.request ?? {};

  // Follows a new selection, query, model or weighting, but never fights a slider for the scroll position.
  const revealSelected = useEffectEvent(
    () => answer?.value.selected && view.reveal(answer.value.selected.place),
  );
  useEffect(() => void revealSelected(), [chosen]);
  const followChosen = useEffectEvent(() => chosen !== undefined && revealSelected());
  useEffect(() => void followChosen(), [run?.model, run?.tf, run?.idf]);
  const revealTop = useEffectEvent(() => view.reveal(0));
  useEffect(() => revealTop(), [run?.query]);

  const { rows = [], total = 0, outOf, selected } = answer?.value ?? {};
  // The selected row is the only stop for the Tab key, so it must be there for the next press.
  const onFocus = ({ target, currentTarget }: FocusEvent) =>
    target === currentTarget && target.matches(':focus-visible') && selected && view.reveal(selected.place);
  const room = Math.ceil((view.width / view.rem - BESIDE_TEXT_REM) / NARROW_LETTER_REM);
  const isBlank = run?.query.trim() === '';
  const retrieved = t('ranking.retrieved', { total: short(total), size: short(size) });

  return (
    <Panel title={t('ranking.title')} className="ranking" exports="ranking" tools={<Threshold />}>
      <p className="ranking-summary">
        <span className="number">{answer && retrieved}</span>
        {run && outOf !== undefined && run.threshold > 0 && (
          <span>{t('ranking.atLeast', { sum: sumText(run.threshold, outOf) })}</span>
        )}
        {run && baseline && (
          <span className="clip push">{t('ranking.against', { run: runText(baseline, run) })}</span>
        )}
      </p>
      <div
        className="ranking-scroller"
        role="group"
        aria-label={t('access.rows')}
        tabIndex={0}
        onFocus={onFocus}
        {...view.scroller}
      >
        {(isBlank || size === 0) && (
          <p className="empty">{t(size === 0 ? 'ranking.noDocuments' : 'ranking.noQuery')}</p>
        )}
        <div style={{ height: isBlank ? 0 : view.height, overflow: 'clip' }}>
          <div style={{ translate: `0 ${view.shift}px` }}>
            <ol style={{ height: view.height }} aria-label={t('ranking.title')} onKeyDown={chooseRows}>
              {run &&
                !isBlank &&
                rows.map((row) => (
                  <RankingRow
                    // Rewriting a row costs the browser less than moving or replacing it.
                    key={row.place}
                    {...{ row, size, room, outOf, pinned }}
                    query={run.query}
                    model={run.model}
                    top={row.place * view.rowHeight + (row.retrieved ? 0 : view.extra)}
                    height={view.rowHeight}
                    selected={row.id === selected?.id}
                    hovered={row.id === hovered || row.number === hovered}
                    onSelect={select}
                    onHover={hoverDocument}
                  >
                    <Verdict
                      id={row.id}
                      isRelevant={row.isRelevant}
                      isSelected={row.id === selected?.id}
                      isHovered={row.id === hovered}
                    />
                  </RankingRow>
                ))}
            </ol>
            {answer && size > 0 && (
              <p
                className="threshold-line number"
                style={{ top: total * view.rowHeight, height: view.extra }}
                aria-hidden
              >
                {retrieved}
              </p>
            )}
          </div>
        </div>
      </div>
      {answer && <News answer={answer} />}
      {children}
    </Panel>
  );
}
