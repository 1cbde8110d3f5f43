import { OPENING_SAMPLE } from '../../content/samples/index.ts';
import type { Evaluation } from '../../engine/evaluation/evaluate.ts';
import { MEASURES } from '../../engine/evaluation/measures.ts';
import { TIE_RULES } from '../../engine/evaluation/ties.ts';
import { useCollection, useSummary } from '../../state/collections/open.ts';
import { changeAnalysis } from '../../state/navigate.ts';
import { Button } from '../../ui/Button.tsx';
import { say } from '../../ui/format.ts';
import { Popover } from '../../ui/overlays.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Select } from '../../ui/Select.tsx';
import { Check } from '../../ui/Check.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { useAreBoolean } from './results.ts';
import { setEvaluate, useEvaluate } from './table.ts';

const REMARKS_SHOWN = 100;

/** The topics that are left out, and the faults that bear on the figures. Faults come first. */
function Remarks({ leftOut, notices }: Evaluation) {
  const { t } = useTranslation();
  const remarks = [...new Set([...notices, ...leftOut.map(({ reason }) => reason)].map(say))];
  if (remarks.length === 0) return null;
  const label = [
    leftOut.length > 0 && t('evaluate.leftOut', { count: leftOut.length }),
    notices.length > 0 && t('evaluate.faults', { count: notices.length }),
  ]
    .filter(Boolean)
    .join(', ');
  return (
    <Popover
      label={label}
      trigger={
        <Button look="quiet" opens>
          {label}
        </Button>
      }
    >
      <ul className="evaluate-remarks small" tabIndex={0}>
        {remarks.slice(0, REMARKS_SHOWN).map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
        {remarks.length > REMARKS_SHOWN && (
          <li>{t('common.more', { count: remarks.length - REMARKS_SHOWN })}</li>
        )}
      </ul>
    </Popover>
  );
}

export function Toolbar({ baseline }: { baseline: Evaluation | undefined }) {
  const { t } = useTranslation();
  const { measure, ties } = useEvaluate('measure', 'ties');
  const { kind, analysis, name, modelLabelled } = useSummary();
  // A copy of the sample may be older than that field, but has the sample's id as the name inside its file.
  const isSample = useCollection(
    ({ open }) => modelLabelled || (name === OPENING_SAMPLE && open?.name !== name),
  );
  const areBoolean = useAreBoolean();
  return (
    <div className="evaluate-toolbar">
      <div className="row">
        {baseline && (
          <p>
            <b>
              {t(areBoolean ? 'evaluate.queries' : 'evaluate.requests', { count: baseline.topics.length })}
            </b>{' '}
            {isSample && <span className="muted">{t('evaluate.modelLabelled')}</span>}
          </p>
        )}
        {baseline && <Remarks {...baseline} />}
      </div>
      {kind === 'text' && (
        <Check
          label={t('settings.stopWords')}
          checked={analysis.stopWords}
          onChange={(stopWords) => changeAnalysis({ stopWords })}
        />
      )}
      <Select
        label={t('evaluate.measure')}
        value={measure}
        options={MEASURES.map((value) => ({ value, label: t(`evaluate.measures.${value}.name`) }))}
        onChange={(next) => setEvaluate({ measure: next })}
      />
      <Segmented
        label={t('evaluate.ties.label')}
        value={ties}
        options={TIE_RULES.map((value) => ({
          value,
          label: t(`evaluate.ties.${value}.name`),
          title: t(`evaluate.ties.${value}.about`),
        }))}
        onChange={(next) => setEvaluate({ ties: next })}
      />
    </div>
  );
}
