import { ZoomIn, ZoomOut } from 'lucide-react';
import { useState } from 'react';
import { letterOf } from '../../engine/ranking/sets.ts';
import { Venn } from '../../figures/Venn.tsx';
import { useAnswer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { useShown } from '../../state/query.ts';
import { selectNode, useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Documents, Nothing, QueryText } from './parts.tsx';
import './Sets.css';
import { setInside, useInside } from './setup.ts';
import { regionName, TruthTable } from './TruthTable.tsx';
import { useColour } from './useColour.ts';

const NAME_ROOM = 22;

export function Sets() {
  const { t } = useTranslation();
  const { size } = useSummary();
  const colourOf = useColour();
  const request = {
    query: useShown(({ run }) => run.query),
    node: useSetup(({ node }) => node),
    kind: useInside('sets'),
  };
  // A region means something else in another diagram, so the choice lasts only as long as this one.
  const diagram = JSON.stringify(request);
  const [choice, setChoice] = useState<{ diagram: string; region: number }>();
  const [lit, setLit] = useState<number>();
  const region = choice?.diagram === diagram ? choice.region : undefined;
  const answer = useAnswer('sets', () => ({ ...request, region }));
  if (!answer) return null;
  if (!answer.value) return <Nothing>{t('inside.noQuery')}</Nothing>;

  const { kinds, kind, part, sets, rows, chosen, documents } = answer.value;
  const linked = {
    lit,
    chosen,
    onLight: setLit,
    onChoose: (next: number) => setChoice(next === chosen ? undefined : { diagram, region: next }),
  };
  const matching = rows.reduce((sum, { matches, count }) => sum + (matches ? count : 0), 0);
  const tools = (
    <>
      {kinds.length > 1 && (
        <Segmented
          label={t('inside.sets.kind')}
          value={kind}
          options={kinds.map((value) => ({ value, label: t(`inside.sets.${value}`) }))}
          onChange={(next) => setInside({ sets: next })}
        />
      )}
      <span className="sets-shaded number push" data-legend>
        {t('inside.sets.shaded', { matching, size })}
      </span>
    </>
  );
  return (
    <div className="inside-split sets">
      <Panel title={t('inside.sets.title')} exports="query" tools={tools}>
        {part !== undefined && (
          <p className="sets-line callout">
            <span className="clip">
              {t('inside.sets.part')} <QueryText text={part} />
            </span>
            <Button className="push" icon={ZoomOut} onPress={() => selectNode(undefined)}>
              {t('inside.sets.whole')}
            </Button>
          </p>
        )}
        <Venn
          label={t('inside.sets.venn', { query: answer.value.whole.slice(0, 200) })}
          sets={sets.map(({ text }) => ({
            name: <QueryText text={text} room={NAME_ROOM} as="tspan" />,
            className: colourOf(text),
          }))}
          regions={rows}
          {...linked}
        />
      </Panel>
      <div className="stack">
        <Panel
          title={t('inside.sets.table')}
          tools={<span className="muted">{t('inside.sets.tableDetail')}</span>}
        >
          <ul className="sets-key">
            {sets.map(({ text, size: count, path }, set) => (
              <li key={set} className="sets-line">
                <var>{letterOf(set)}</var>{' '}
                <span className="clip">
                  <QueryText text={text} />
                </span>{' '}
                <span className="muted number">{t('common.documents', { count })}</span>
                {path !== undefined && (
                  <Button
                    look="quiet"
                    icon={ZoomIn}
                    label={t('inside.sets.open', { letter: letterOf(set) })}
                    onPress={() => selectNode(path)}
                  />
                )}
              </li>
            ))}
          </ul>
          <TruthTable {...answer.value} {...linked} />
        </Panel>
        <Documents
          title={
            chosen === undefined
              ? t('inside.sets.shadedRegions')
              : t('inside.sets.region', { region: regionName(rows[chosen]!.inputs) })
          }
          {...documents}
        />
      </div>
    </div>
  );
}
