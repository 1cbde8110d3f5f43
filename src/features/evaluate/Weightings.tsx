import { gainText, intervalText } from '../../figures/evaluation/gain-text.ts';
import { GainBar, gainScale } from '../../figures/evaluation/GainBar.tsx';
import { colourClass } from '../../figures/evaluation/lines.tsx';
import { useSetup } from '../../state/setup.ts';
import { runCode, testRun } from '../../state/views/evaluate.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Check } from '../../ui/Check.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { PUBLISHED, useIsCisi } from './cisi.ts';
import { PRIORITY, useGains } from './results.ts';
import { derivesWeights, runName, setEvaluate, showRun, useEvaluate, weightings } from './table.ts';

const P_VALUES = [1, 2];

/** The gain of p-norm under each weighting, since the published figure does not say which one it had. */
export function Weightings() {
  const { t } = useTranslation();
  const { idf, measure, ties } = useEvaluate('idf', 'measure', 'ties');
  const rows = weightings();
  const cells = rows.flatMap(({ tf }) => P_VALUES.map((p) => testRun({ tf, idf, p })));
  const codes = cells.map(runCode);
  const chosen = useSetup(({ evaluate }) => codes.indexOf(runCode(evaluate.runs[evaluate.chosen]!)));
  const gains = useGains(cells, PRIORITY.details);
  const mark = useIsCisi() && measure === 'threePoint' && ties === 'neutral' ? PUBLISHED.CISI : undefined;
  const scale = gainScale(gains, mark);

  function cell(place: number) {
    const [run, gain] = [cells[place]!, gains[place]];
    const label = gain
      ? t('evaluate.weightings.cell', {
          run: runName(run),
          gain: gainText(gain.gain),
          interval: intervalText(gain.interval),
        })
      : runName(run);
    return (
      <td key={place}>
        <button title={label} aria-label={label} aria-pressed={place === chosen} onClick={() => showRun(run)}>
          <span className="number">{gain ? gainText(gain.gain) : '…'}</span>
          <GainBar {...{ gain, scale, mark }} />
        </button>
      </td>
    );
  }

  const tools = derivesWeights() && (
    <Check label={t('settings.idf')} checked={idf} onChange={(next) => setEvaluate({ idf: next })} />
  );
  return (
    <Panel
      title={t('evaluate.weightings.title')}
      className="evaluate-weightings"
      exports="collection"
      tools={tools}
    >
      <table className="table">
        <thead>
          <tr>
            <th>{t('models.pnorm.name')}</th>
            {P_VALUES.map((p) => (
              <th key={p}>
                <var>p</var> = {p}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ tf, label }, row) => (
            <tr key={tf} className={colourClass(row)}>
              <th scope="row">{label}</th>
              {P_VALUES.map((_, column) => cell(row * P_VALUES.length + column))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="evaluate-note">
        {t('evaluate.weightings.key', { measure: t(`evaluate.measures.${measure}.name`) })}{' '}
        {mark !== undefined && (
          <b className="published-key">{t('evaluate.weightings.mark', { gain: gainText(mark) })}</b>
        )}
      </p>
    </Panel>
  );
}
