import { modelOf } from '../engine/models/index.ts';
import type { Run, Scoring } from '../engine/ranking/run.ts';
import { weightingKey, type Weighting } from '../engine/indexing/weighting.ts';
import { plain, series } from '../ui/format.ts';
import { t } from '../ui/useTranslation.ts';
import { parameterLabel } from './ParameterSlider.tsx';

export const parametersText = (scoring: Scoring) =>
  series(
    modelOf(scoring.model).parameters.map(
      (parameter) => `${parameterLabel(parameter)} = ${plain(scoring[parameter.name])}`,
    ),
  );

export const weightingText = ({ tf, idf, zones }: Weighting) =>
  series([
    t(`settings.tfs.${tf}`),
    t(idf ? 'settings.withIdf' : 'settings.withoutIdf'),
    Object.values(zones).some((weight) => weight !== 1) && t('settings.withZones'),
  ]);

/** A run in a few words, leaving out what it shares with another. */
export const runText = (run: Run, other: Run) =>
  series([
    (run.model !== other.model || !parametersText(run)) && t(`models.${run.model}.name`),
    parametersText(run),
    weightingKey(run) !== weightingKey(other) && weightingText(run),
    run.query !== other.query && run.query,
  ]);
