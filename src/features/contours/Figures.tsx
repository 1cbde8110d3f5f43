import { modelOf } from '../../engine/models/index.ts';
import type { Operator } from '../../engine/query/tree.ts';
import type { Piece } from '../../engine/ranking/highlight.ts';
import type { Plan } from '../../engine/ranking/plan.ts';
import type { Run } from '../../engine/ranking/run.ts';
import { ContourPlot } from '../../figures/plot/ContourPlot.tsx';
import { PlotText } from '../../figures/plot/PlotText.tsx';
import { PresenceCells } from '../../figures/plot/PresenceCells.tsx';
import { runText } from '../../figures/run-text.ts';
import { undoByKey } from '../../state/collections/edits.ts';
import { queryPieces, rewriteQuery } from '../../state/query.ts';
import { classes } from '../../ui/classes.ts';
import { plain } from '../../ui/format.ts';
import { Settled } from '../../ui/Settled.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { axisTexts, thresholdLevel } from './axes.ts';
import type { Plotted } from './types.ts';
import { usePlotEvents } from './usePlotEvents.ts';

interface Props {
  plan: Plan;
  plotted: Plotted;
  run: Run;
  pin: Run | undefined;
}

/** The two classic figures side by side, or the one figure of a model without operators. */
export function Figures({ plan, plotted, run, pin }: Props) {
  const { t } = useTranslation();
  const { events, probe } = usePlotEvents(plotted);
  const { clause, axes, figures, viewport } = plotted;
  const model = modelOf(run.model);
  const threshold = thresholdLevel(plan, clause, run);
  const hasP = model.parameters.some(({ name }) => name === 'p');

  function labelsOf(kind: Operator) {
    const overNorm = model.reads === 'unitWeight' ? [{ text: ' / ‖d‖' }] : [];
    return axisTexts(clause, kind, axes).map((text) => [...queryPieces(text), ...overNorm]) as [
      Piece[],
      Piece[],
    ];
  }

  function caption(kind: Operator) {
    if (model.kind === 'terms') return <b>{t(`models.${run.model}.name`)}</b>;
    const operator = kind.toUpperCase();
    return (
      <>
        <b>{operator}</b>
        {hasP && <span className="muted clip">{t(`plot.meaning.${kind}`)}</span>}
        <button
          className="badge"
          aria-pressed={kind === clause.kind}
          onClick={() =>
            kind !== clause.kind &&
            rewriteQuery(clause.path, (node) => ('operands' in node ? { ...node, kind } : node))
          }
        >
          {kind === clause.kind ? t('plot.matches') : t('plot.companion', { operator })}
        </button>
      </>
    );
  }

  return (
    <>
      <div className="figures" onKeyDown={(event) => undoByKey(event) && event.preventDefault()}>
        {figures.map(({ ghost, ...data }) => {
          const { kind } = data.plane.clause;
          const shared = { ...data, scoring: run, labels: labelsOf(kind) };
          return (
            <figure
              key={kind}
              data-picture={figures.length > 1 ? kind.toUpperCase() : undefined}
              className={classes(kind === clause.kind && 'matching')}
            >
              <figcaption>{caption(kind)}</figcaption>
              {model.reads === 'presence' ? (
                <PresenceCells {...shared} onSelect={events.onSelect} />
              ) : (
                <ContourPlot
                  {...shared}
                  {...events}
                  viewport={viewport}
                  threshold={kind === clause.kind ? threshold : undefined}
                  pinned={ghost && pin && { plane: ghost, scoring: pin }}
                  probe={probe}
                  showsDistance={hasP}
                />
              )}
              <Settled>
                <PlotText {...shared} />
              </Settled>
            </figure>
          );
        })}
      </div>
      {model.reads !== 'presence' && (
        <ul className="plot-key" data-legend>
          <li className="key-own">
            <span className="clip">{figures[0]!.selected.title}</span>
          </li>
          <li className="key-leader">{t('plot.key.leaders')}</li>
          <li className="key-dot">{t('plot.key.others')}</li>
          {figures[0]!.relevant.length > 0 && <li className="key-relevant">{t('relevance.plotKey')}</li>}
          {threshold !== undefined && (
            <li className="key-threshold">{t('plot.key.threshold', { value: plain(run.threshold) })}</li>
          )}
          {pin && figures[0]!.ghost && (
            <li className="key-ghost">
              <span className="clip">{t('plot.key.pinned', { run: runText(pin, run) })}</span>
            </li>
          )}
          {probe && (
            <li>
              <button className="link" onClick={events.onRemoveProbe}>
                {t('plot.removeProbe')}
              </button>
            </li>
          )}
        </ul>
      )}
    </>
  );
}
