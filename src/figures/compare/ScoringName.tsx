import type { Scoring } from '../../engine/ranking/run.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { parametersText } from '../run-text.ts';
import './ScoringName.css';

/** A model over its parameters, to head a row or a column of a table. */
export function ScoringName({ scoring }: { scoring: Scoring }) {
  const { t } = useTranslation();
  return (
    <span className="scoring-name">
      <b>{t(`models.${scoring.model}.name`)}</b>{' '}
      <small>{parametersText(scoring).replace(/[,;] /g, '\n')}</small>
    </span>
  );
}
