import { modelOf } from '../../engine/models/index.ts';
import type { Scoring } from '../../engine/ranking/run.ts';
import { operandText } from '../../figures/operand-text.ts';
import { parameterLabel } from '../../figures/ParameterSlider.tsx';
import { scoreText } from '../../figures/score-text.ts';
import { Pieces, shortened } from '../../figures/terms.tsx';
import { goToSwap } from '../../state/comparing.ts';
import { queryPieces } from '../../state/query.ts';
import { fixed, short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { AnswerTo } from '../../worker/questions/index.ts';

const CLAUSE_SHOWN = 120;

interface Props {
  pair: NonNullable<AnswerTo<'pair'>>;
  scoring: Scoring;
}

function Deciding({ pair: { sides, deciding }, scoring }: Props) {
  const { t } = useTranslation();
  if (!deciding) return <dd>{t('compare.pair.nothingDecides')}</dd>;
  const { node, values, lifted, suffices } = deciding;
  const letters = [t('compare.letters.a'), t('compare.letters.b')];
  const [higher, lower] = sides[0]!.score > sides[1]!.score ? letters : letters.toReversed();
  const number = modelOf(scoring.model).reads === 'presence' ? short : fixed;
  return (
    <dd>
      <p className="pair-clause">
        <Pieces as="span" pieces={shortened(queryPieces(operandText(node)), CLAUSE_SHOWN)} />
      </p>
      {t(suffices ? 'compare.pair.suffices' : 'compare.pair.helps', {
        ...{ higher, lower },
        high: number(values[0]),
        low: number(values[1]),
        lifted: scoreText(lifted, scoring.model),
      })}
    </dd>
  );
}

/** The clause that decides, and the parameter values at which the order turns. */
export function Reasons({ pair, scoring }: Props) {
  const { t } = useTranslation();
  const { parameters } = modelOf(scoring.model);
  return (
    <dl className="pair-reasons">
      <dt>{t('compare.pair.decides')}</dt>
      <Deciding pair={pair} scoring={scoring} />
      <dt>{t('compare.pair.swap')}</dt>
      <dd>
        {parameters.length === 0 && t('compare.pair.noParameter')}
        {parameters.map((parameter, i) => {
          const name = parameterLabel(parameter);
          const swaps = pair.swaps[i]!;
          return (
            <p key={name} className="row">
              {swaps.length === 0 && t('compare.pair.never', { name })}
              {swaps.map((value) => (
                <button
                  key={value}
                  className="link number"
                  onClick={() => goToSwap(parameter.name, value, pair.sides)}
                >
                  {t('compare.pair.at', { name, value: fixed(value) })}
                </button>
              ))}
            </p>
          );
        })}
      </dd>
    </dl>
  );
}
