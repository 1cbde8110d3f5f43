import type { Scoring } from '../../engine/ranking/run.ts';
import { fixed, series } from '../../ui/format.ts';
import { t } from '../../ui/useTranslation.ts';
import { parametersText } from '../run-text.ts';

/** A model with its parameters, as in "P-norm, p = 5". */
export const scoringText = (scoring: Scoring) =>
  series([t(`models.${scoring.model}.name`), parametersText(scoring)]);

export const tauText = (tau: number | undefined) => (tau === undefined ? '–' : fixed(tau));
