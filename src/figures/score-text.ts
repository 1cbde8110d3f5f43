import { modelOf, type ModelId } from '../engine/models/index.ts';
import { fixed, percent, short } from '../ui/format.ts';
import { t } from '../ui/useTranslation.ts';

/** A score in its model's own notation. One above 0 never reads as 0. */
export function scoreText(score: number, model: ModelId) {
  if (modelOf(model).percent) return percent(score);
  if (modelOf(model).reads === 'presence') return short(score);
  return score > 0 && score < 0.0005 ? `<${fixed(0.001)}` : fixed(score);
}

/** A share as the sum behind it, as in "7 of 10". */
export const sumText = (score: number, outOf: number) =>
  t('ranking.outOf', { sum: short(score * outOf, 2), most: short(outOf, 2) });
