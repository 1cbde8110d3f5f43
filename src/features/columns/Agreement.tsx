import type { Scoring } from '../../engine/ranking/run.ts';
import { tauText } from '../../figures/compare/column-text.ts';
import { ScoringName } from '../../figures/compare/ScoringName.tsx';
import { shade } from '../../figures/plot/geometry.ts';
import { useAnswer } from '../../state/answers.ts';
import { columnRuns } from '../../state/comparing.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import './Agreement.css';

/** Kendall's τ-b between every two columns. */
export function Agreement() {
  const { t } = useTranslation();
  const answer = useAnswer('taus', ({ run, compare }) => ({ runs: columnRuns(run, compare) }));
  if (!answer?.value.flat().some((tau) => tau !== undefined)) return null;

  const { runs } = answer.request;
  const heading = (scoring: Scoring, i: number, scope: 'row' | 'col') => (
    <th key={i} scope={scope}>
      <ScoringName scoring={scoring} />
    </th>
  );
  return (
    <Panel title={t('compare.agreement.title')} className="agreement" exports="query">
      <div className="scroll-x" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {runs.slice(0, -1).map((run, i) => heading(run, i, 'col'))}
            </tr>
          </thead>
          <tbody>
            {answer.value.slice(1).map((row, i) => (
              <tr key={i}>
                {heading(runs[i + 1]!, i, 'row')}
                {row.map((tau, j) => (
                  <td key={j} className="number" style={{ background: shade(0.8 * Math.max(0, tau ?? 0)) }}>
                    {tauText(tau)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="muted small">{t('compare.agreement.about')}</p>
    </Panel>
  );
}
