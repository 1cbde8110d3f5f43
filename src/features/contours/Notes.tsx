import { modelOf } from '../../engine/models/index.ts';
import type { Plan } from '../../engine/ranking/plan.ts';
import type { Run } from '../../engine/ranking/run.ts';
import { wholeQueryFactor } from '../../engine/ranking/score.ts';
import { useSummary } from '../../state/collections/open.ts';
import { selectNode, setRun, setSetup } from '../../state/setup.ts';
import { plain, short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { addTerm } from './AddTerm.tsx';
import { negationsAbove } from './axes.ts';
import type { Plotted } from './types.ts';

interface Props {
  plan: Plan;
  plotted: Plotted;
  run: Run;
  zoom: boolean;
  companion: string | undefined;
}

/** With two operands these models are Waller-Kraft at another γ for OR. */
const AS_WALLER_KRAFT: Partial<Record<Run['model'], (run: Run) => number>> = {
  paice: ({ rOr }) => 1 / (1 + rOr),
  'infinite-one': ({ gamma }) => (1 + gamma) / 2,
};

const Action = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <button className="link" onClick={onClick}>
    {label}
  </button>
);

/** Says so wherever the picture is not simply the whole query on its two operands. */
export function Notes({
  plan,
  plotted: { clause, axes, figures, crowded, columns },
  run,
  zoom,
  companion,
}: Props) {
  const { t } = useTranslation();
  const { kind } = useSummary();
  const model = modelOf(run.model);
  const negations = negationsAbove(plan, clause);
  const factor = wholeQueryFactor(plan, run);
  const { plane, selected } = figures[0]!;
  const weights = plane.clause.operands.map(({ weight }) => weight);
  const isWeighted = model.queryWeights !== 'ignored' && clause.operands.some(({ weight }) => weight !== 1);
  const gamma = clause.operands.length === 2 && !isWeighted ? AS_WALLER_KRAFT[run.model]?.(run) : undefined;
  const hasOwnP = clause.p !== undefined && model.parameters.some(({ name }) => name === 'p');

  return (
    <ul className="plot-notes" data-legend>
      {negations === undefined && (
        <li>
          {t('plot.notes.inner')}{' '}
          <Action label={t('plot.notes.whole')} onClick={() => selectNode(undefined)} />
        </li>
      )}
      {negations !== undefined && negations % 2 === 1 && <li>{t('plot.notes.underNot')}</li>}
      {negations !== undefined && factor < 1 && (
        <li>{t('plot.notes.underWeight', { weight: plain(factor) })}</li>
      )}
      {hasOwnP && <li>{t('plot.notes.ownP', { p: plain(clause.p!) })}</li>}
      {axes[1] === 'rest' && (
        <li>
          {t(model.queryWeights === 'own' ? 'plot.notes.restWeighted' : 'plot.notes.rest', {
            weight: short(weights[1]!, 3),
          })}
        </li>
      )}
      {isWeighted && axes[1] !== 'rest' && (weights[0] !== 1 || weights[1] !== 1) && (
        <li>{t('plot.notes.weights', { x: plain(weights[0]!), y: plain(weights[1]!) })}</li>
      )}
      {plane.held.length > 0 && (
        <li>
          {t(model.reads === 'presence' ? 'plot.notes.cellSlice' : 'plot.notes.slice', {
            title: selected.title,
          })}
        </li>
      )}
      {model.reads === 'presence' && <li>{t('plot.notes.steps')}</li>}
      {model.reads === 'unitWeight' && <li>{t('plot.notes.unit')}</li>}
      {gamma !== undefined && (
        <li>
          {t('plot.notes.asWallerKraft', { gamma: short(gamma, 3) })}{' '}
          {companion && (
            <Action
              label={t('plot.notes.addThird', { word: companion })}
              onClick={() => addTerm(companion, clause.path)}
            />
          )}
        </li>
      )}
      {crowded && (
        <li>
          {t(zoom ? 'plot.notes.zoomed' : 'plot.notes.crowded')}{' '}
          <Action
            label={t(zoom ? 'plot.notes.zoomOut' : 'plot.notes.zoomIn')}
            onClick={() => setSetup({ zoom: !zoom })}
          />{' '}
          {run.idf && kind !== 'weights' && (
            <Action label={t('plot.notes.spread')} onClick={() => setRun({ idf: false })} />
          )}
        </li>
      )}
      {columns && <li data-unpictured>{t('plot.notes.editable')}</li>}
    </ul>
  );
}
