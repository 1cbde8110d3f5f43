import { useEffect, useEffectEvent } from 'react';
import type { Zone } from '../../engine/collection.ts';
import { useAnswer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { fixed, short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { LongTable } from './LongTable.tsx';
import { Bar, DocumentName, TermName } from './parts.tsx';
import { selectDocument, setInside } from './setup.ts';
import { useLongRows } from './useLongRows.ts';

const ROW_REM = 2.5;

/** The document as a strip with a tick at each occurrence, over the positions in words. */
function Positions({
  zones,
}: {
  zones: { zone: Zone; length: number; positions: number[]; more: number }[];
}) {
  const { t } = useTranslation();
  const text = zones
    .filter(({ positions }) => positions.length > 0)
    .map(({ zone, positions, more }) =>
      t('inside.postings.inZone', {
        zone: t(`common.zones.${zone}`),
        positions: positions.join(', ') + (more > 0 ? '…' : ''),
      }),
    )
    .join(' · ');
  return (
    <td className="postings-positions">
      <span className="postings-strip" aria-hidden>
        {zones.map(({ zone, length, positions }) => (
          <svg key={zone} viewBox={`0.5 0 ${length} 1`} preserveAspectRatio="none" style={{ flex: length }}>
            <path d={positions.map((position) => `M${position} 0v1`).join('')} />
          </svg>
        ))}
      </span>
      <small className="clip muted number">{text}</small>
    </td>
  );
}

export function Postings() {
  const { t } = useTranslation();
  const { size, kind } = useSummary();
  const doc = useSetup((setup) => setup.doc);
  const [view, setTotal] = useLongRows(ROW_REM);
  const answer = useAnswer('postings', ({ run, inside }) => ({
    run,
    entry: inside.entry,
    from: view.from,
    to: view.to,
  }));
  const list = answer?.value;
  setTotal(list?.df ?? 0);
  const revealTop = useEffectEvent(() => view.reveal(0));
  useEffect(() => revealTop(), [list?.entry]);
  if (!list) return null;

  const title = (
    <>
      {t('inside.postings.of')} <TermName term={list.entry} colour={list.colour} />
    </>
  );
  const tools = (
    <div className="row push postings-terms" role="group" aria-label={t('inside.postings.queryTerms')}>
      {list.queryTerms.map(({ entry, text, colour }) => (
        <Button key={text} aria-pressed={entry === list.entry} onPress={() => setInside({ entry })}>
          <TermName term={text} colour={colour} />
        </Button>
      ))}
    </div>
  );
  return (
    <Panel title={title} className="inside-tall" tools={tools}>
      <p className="inside-note">
        {list.idf === undefined
          ? t('inside.postings.nowhere')
          : t('inside.postings.summary', { count: list.df, size, idf: fixed(list.idf) })}
      </p>
      <LongTable
        label={t('inside.postings.title')}
        className={classes('postings', `of-${kind}`)}
        view={view}
        total={list.df}
        from={answer.request.from}
        head={
          <>
            <th>{t('inside.document')}</th>
            {kind !== 'weights' && <th className="number">{t('inside.count')}</th>}
            {kind === 'text' && <th>{t('inside.postings.positions')}</th>}
            <th className="number">{t('inside.weight')}</th>
            <td className="wide-only" />
          </>
        }
        rows={list.rows.map((row) => ({
          key: row.id,
          isChosen: row.id === doc,
          onChoose: () => selectDocument(row.id),
          name: <DocumentName {...row} />,
          cells: (
            <>
              {kind !== 'weights' && <td className="number">{short(row.count)}</td>}
              {kind === 'text' && <Positions zones={row.zones} />}
              <td className="number">{fixed(row.weight)}</td>
              <td className="wide-only">
                <Bar share={row.weight} />
              </td>
            </>
          ),
        }))}
      />
    </Panel>
  );
}
