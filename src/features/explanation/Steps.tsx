import { modelOf } from '../../engine/models/index.ts';
import { printTerm } from '../../engine/query/print.ts';
import type { Path } from '../../engine/query/tree.ts';
import type { Plan } from '../../engine/ranking/plan.ts';
import type { Run } from '../../engine/ranking/run.ts';
import { wholeQueryFactor } from '../../engine/ranking/score.ts';
import { Formula, latexNumber as n } from '../../figures/Formula.tsx';
import { operandText } from '../../figures/operand-text.ts';
import { Pieces, shortened } from '../../figures/terms.tsx';
import { WorkedClause } from '../../figures/WorkedClause.tsx';
import { queryPieces } from '../../state/query.ts';
import { classes } from '../../ui/classes.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Unhurried } from './Unhurried.tsx';

interface Props {
  plan: Plan;
  values: ReadonlyMap<Path, number>;
  score: number;
  run: Run;
  selected: Path | undefined;
}

const STEPS_SHOWN = 8;
const LABEL_SHOWN = 120;

type Step = Exclude<Plan, { kind: 'term' }>;

/** Innermost first, which is the order of working them out by hand. */
const stepsOf = (node: Plan): Step[] =>
  node.kind === 'term'
    ? []
    : [...(node.kind === 'not' ? [node.operand] : node.operands).flatMap(stepsOf), node];

export function Steps({ plan, values, score, run, selected }: Props) {
  const { t } = useTranslation();
  const all = stepsOf(plan);
  const steps =
    all.length > STEPS_SHOWN ? all.filter((step) => step === plan || step.path === selected) : all;
  const factor = wholeQueryFactor(plan, run);

  const labelOf = (step: Step) =>
    modelOf(run.model).kind === 'terms' && step.kind !== 'not'
      ? step.operands.map((term) => (term.kind === 'term' ? printTerm(term) : '')).join(', ')
      : operandText(step);
  const labels = steps.map(labelOf);

  return (
    <ol className="steps" aria-label={t('explanation.steps')}>
      {steps.map((step, i) => (
        <li
          key={step.path}
          data-formula={labels[i]!.slice(0, LABEL_SHOWN)}
          className={classes(step.path === selected && 'selected')}
        >
          <p className="clip small">
            <Pieces pieces={shortened(queryPieces(labels[i]!), LABEL_SHOWN)} as="span" />
          </p>
          <Unhurried>
            <WorkedClause node={step} values={values} scoring={run} />
          </Unhurried>
        </li>
      ))}
      {all.length === 0 && <li className="muted small">{t('explanation.oneTerm')}</li>}
      {steps.length < all.length && <li className="muted small">{t('explanation.selectForMore')}</li>}
      {factor < 1 && (
        <li data-formula={t('explanation.wholeWeight')}>
          <p className="small">{t('explanation.wholeWeight')}</p>
          <Formula latex={String.raw`${n(factor)}\cdot ${n(values.get(plan.path)!)}=\mathbf{${n(score)}}`} />
        </li>
      )}
    </ol>
  );
}
