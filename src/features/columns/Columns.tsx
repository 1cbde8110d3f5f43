import { Fragment, useMemo, type CSSProperties, type ReactNode } from 'react';
import { scoringText, tauText } from '../../figures/compare/column-text.ts';
import { useAnswer } from '../../state/answers.ts';
import { columnRuns, pairChoice } from '../../state/comparing.ts';
import { useSetup } from '../../state/setup.ts';
import { classes } from '../../ui/classes.ts';
import { short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Settled } from '../../ui/Settled.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { AddColumn, ColumnHead } from './ColumnHead.tsx';
import { ColumnList } from './ColumnList.tsx';
import { ColumnNews } from './ColumnNews.tsx';
import { ColumnPlot } from './ColumnPlot.tsx';
import './Columns.css';
import { ColumnsFoot } from './ColumnsFoot.tsx';
import { linesOf, Threads } from './Threads.tsx';

/** Several models on one query, with each document followed from ranking to ranking. */
export function Columns({ tools }: { tools: ReactNode }) {
  const { t } = useTranslation();
  const focus = useSetup(({ compare }) => compare.focus);
  const answer = useAnswer('columns', (context) => ({
    runs: columnRuns(context.run, context.compare),
    top: Number(context.compare.top),
    choice: pairChoice(context),
  }));
  const head = useMemo(
    () => (
      <div className="row push">
        {tools}
        <AddColumn />
      </div>
    ),
    [tools],
  );
  if (!answer) return null;

  const { runs } = answer.request;
  const { columns, taus, marked, size, hasQuery } = answer.value;
  const names = runs.map(scoringText);
  const isEmpty = size === 0 || !hasQuery;
  return (
    <Panel title={t('compare.columns.title')} className="columns-panel" exports="columns" tools={head}>
      {isEmpty ? (
        <p className="empty">{t(size === 0 ? 'ranking.noDocuments' : 'compare.noQuery')}</p>
      ) : (
        <>
          <div className="columns" data-picture="">
            {columns.map((listing, i) => (
              <Fragment key={i}>
                {i > 0 && (
                  <div className="column-gap">
                    <p className="column-tau number" title={t('compare.agreement.about')}>
                      <var>τ</var> <b>{tauText(taus[i - 1])}</b>
                    </p>
                    <Threads from={linesOf(columns[i - 1]!)} to={linesOf(listing)} marked={marked} />
                  </div>
                )}
                <div
                  className={classes('column', i === focus && 'followed')}
                  role="group"
                  aria-label={t('compare.columns.column', { number: i + 1, model: names[i]! })}
                >
                  <ColumnHead position={i} />
                  <ColumnPlot position={i} a={marked[0]} b={marked[1]} />
                  <div className="column-total small number">
                    {t('ranking.retrieved', { total: short(listing.total), size: short(size) })}
                    <span style={{ '--share': listing.total / size } as CSSProperties} />
                  </div>
                  <ColumnList listing={listing} model={runs[i]!.model} name={names[i]!} marked={marked} />
                </div>
              </Fragment>
            ))}
          </div>
          <Settled isAnnounced>
            <ColumnNews {...{ columns, runs, size }} />
          </Settled>
          <ColumnsFoot columns={columns} runs={runs} size={size} />
        </>
      )}
    </Panel>
  );
}
