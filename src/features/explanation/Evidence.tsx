import { memo } from 'react';
import { modelOf } from '../../engine/models/index.ts';
import type { Run } from '../../engine/ranking/run.ts';
import { Pieces } from '../../figures/terms.tsx';
import { WeightTable } from '../../figures/WeightTable.tsx';
import { useSummary } from '../../state/collections/open.ts';
import { sameContent } from '../../ui/same-content.ts';
import { useTextLanguage } from '../../ui/text-language.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { AnswerTo } from '../../worker/questions/index.ts';

interface Props {
  explained: NonNullable<AnswerTo<'explanation'>>;
  run: Run;
}

/** Naming what is left out, and not what is shown, means that a new field can never go stale. */
const SCORED = { score: 0, values: 0, rank: 0, retrieved: 0, plan: 0 };

const unscored = ({ explained, run: { model, tf, zones } }: Props) => [
  { ...explained, ...SCORED },
  model,
  tf,
  zones,
];

/** The document and its weights. No parameter changes them, so they sleep through a sweep. */
export const Evidence = memo(
  function Evidence({ explained, run }: Props) {
    const { t } = useTranslation();
    const { kind } = useSummary();
    const lang = useTextLanguage();
    return (
      <div className="evidence">
        <h3>{t('weights.label')}</h3>
        <WeightTable explanation={explained} weighting={run} kind={kind} reads={modelOf(run.model).reads} />
        <h3>{t('explanation.document', { id: explained.id })}</h3>
        <div className="document" lang={lang} tabIndex={0}>
          {explained.zones.map((pieces, i) => (
            <p key={i}>
              <Pieces pieces={pieces} />
            </p>
          ))}
          {explained.byline && <p className="byline">{explained.byline}</p>}
        </div>
      </div>
    );
  },
  (before, after) => sameContent(unscored(before), unscored(after)),
);
