import { canRegroup, type AxisChoice } from '../../engine/ranking/plane.ts';
import type { Scoring } from '../../engine/ranking/run.ts';
import { operandText } from '../../figures/operand-text.ts';
import { setSetup } from '../../state/setup.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { Plotted } from './types.ts';

const OPERANDS_OFFERED = 100;
const TEXT_SHOWN = 60;

export function AxisPickers({ plotted: { clause, axes }, scoring }: { plotted: Plotted; scoring: Scoring }) {
  const { t } = useTranslation();
  const [x, y] = axes;
  const options = clause.operands.slice(0, OPERANDS_OFFERED).map((operand, position) => (
    <option key={position} value={position}>
      {operandText(operand).slice(0, TEXT_SHOWN)}
    </option>
  ));

  // Choosing the other axis's operand swaps the two.
  const chooseX = (next: number) => setSetup({ axes: [next, next === y ? x : y] });
  const chooseY = (next: AxisChoice) =>
    setSetup({ axes: next !== x ? [x, next] : [y === 'rest' ? Number(x === 0) : y, x] });

  return (
    <div className="axis-pickers">
      <label>
        <var>x</var>
        <select
          aria-label={t('plot.xAxis')}
          value={x}
          onChange={({ target }) => chooseX(Number(target.value))}
        >
          {options}
        </select>
      </label>
      <label>
        <var>y</var>
        <select
          aria-label={t('plot.yAxis')}
          value={y}
          onChange={({ target }) => chooseY(target.value === 'rest' ? 'rest' : Number(target.value))}
        >
          {canRegroup(clause, scoring) && <option value="rest">{t('plot.rest')}</option>}
          {options}
        </select>
      </label>
    </div>
  );
}
