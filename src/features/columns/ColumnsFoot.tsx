import { memo } from 'react';
import type { Run } from '../../engine/ranking/run.ts';
import { setCompare } from '../../state/comparing.ts';
import { useSetup } from '../../state/setup.ts';
import { TOPS } from '../../state/views/compare.ts';
import { say } from '../../ui/format.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { Listing } from './types.ts';

const Depth = memo(function Depth() {
  const { t } = useTranslation();
  const top = useSetup(({ compare }) => compare.top);
  return (
    <Segmented
      label={t('compare.columns.depth')}
      value={top}
      options={TOPS.map((value) => ({ value, label: t('compare.columns.top', { places: value }) }))}
      onChange={(next) => setCompare({ top: next })}
    />
  );
});

export function ColumnsFoot({ columns, runs, size }: { columns: Listing[]; runs: Run[]; size: number }) {
  const { t } = useTranslation();
  const notes = new Map<string, Set<string>>();
  columns.forEach(({ notices }, i) => {
    for (const text of notices.map(say))
      notes.set(text, new Set(notes.get(text)).add(t(`models.${runs[i]!.model}.name`)));
  });
  return (
    <div className="columns-foot">
      <div className="muted small">
        <p>{t('compare.columns.hint')}</p>
        {[...notes].map(([text, models]) => (
          <p key={text}>
            <b>{[...models].join(', ')}</b> {text}
          </p>
        ))}
      </div>
      {size > Number(TOPS[0]) && <Depth />}
    </div>
  );
}
