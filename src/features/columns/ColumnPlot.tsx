import { memo } from 'react';
import { modelOf } from '../../engine/models/index.ts';
import type { Piece } from '../../engine/ranking/highlight.ts';
import { scoringText } from '../../figures/compare/column-text.ts';
import { SmallPlot } from '../../figures/compare/SmallPlot.tsx';
import { operandText } from '../../figures/operand-text.ts';
import { PlotText } from '../../figures/plot/PlotText.tsx';
import { PresenceCells } from '../../figures/plot/PresenceCells.tsx';
import { useAnswer } from '../../state/answers.ts';
import { columnRuns } from '../../state/comparing.ts';
import { queryPieces } from '../../state/query.ts';
import { short } from '../../ui/format.ts';
import { Settled } from '../../ui/Settled.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

interface Props {
  position: number;
  a: string | undefined;
  b: string | undefined;
}

/** Each column asks for its own plot, so that a slider redraws one plot and not all. */
export const ColumnPlot = memo(function ColumnPlot({ position, a, b }: Props) {
  const { t } = useTranslation();
  const answer = useAnswer('columnPlot', ({ run, compare, hover }) => {
    const own = columnRuns(run, compare)[position];
    return own && { run: own, ids: [a, b, typeof hover.document === 'string' ? hover.document : undefined] };
  });
  if (!answer?.value) return <div className={answer ? undefined : 'column-plot'} />;

  const { run } = answer.request;
  const { plane, selected, isWhole } = answer.value;
  const { reads } = modelOf(run.model);
  const axes = plane.clause.operands.slice(0, 2).map(operandText);
  const labels = axes.map((text) =>
    queryPieces(text).concat(reads === 'unitWeight' ? { text: ' / ‖d‖' } : []),
  );
  const shared = { ...answer.value, scoring: run, labels: labels as [Piece[], Piece[]] };
  const model = scoringText(run);
  const label = t('compare.plot.label', {
    model,
    across: axes[0]!.slice(0, 100),
    up: axes[1]!.slice(0, 100),
    x: short(selected.x),
    y: short(selected.y),
  });
  return (
    <div className="column-plot" data-picture={model} data-caption={model}>
      <div role="img" aria-label={label}>
        {reads === 'presence' ? (
          <PresenceCells {...shared} leaders={[]} onSelect={() => undefined} />
        ) : (
          <SmallPlot {...shared} />
        )}
      </div>
      <Settled>
        <PlotText {...shared} leaders={[]} />
      </Settled>
      {!isWhole && <p className="column-about">{t('compare.plot.inner')}</p>}
      {plane.held.length > 0 && <p className="column-about">{t('compare.plot.slice')}</p>}
    </div>
  );
});
