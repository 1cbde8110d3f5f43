import { Plus } from 'lucide-react';
import { memo, useMemo } from 'react';
import type { Measure } from '../../engine/evaluation/measures.ts';
import { MODELS } from '../../engine/models/index.ts';
import { gainRange, scaleOver } from '../../figures/evaluation/GainBar.tsx';
import { Swatch } from '../../figures/evaluation/lines.tsx';
import { useSetup } from '../../state/setup.ts';
import { testRun, withoutQuery } from '../../state/views/evaluate.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem, MenuSection } from '../../ui/overlays.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { GainNews } from './GainNews.tsx';
import { useBaseline, useGains, useHeldEach } from './results.ts';
import { RunFiles } from './RunFiles.tsx';
import { MeasureCells, RunRow } from './RunRow.tsx';
import { addRun, runName, useChosenRun, useEvaluate } from './table.ts';

/** Below this, a bootstrap interval is noticeably too narrow. */
const ENOUGH_TOPICS = 20;
const USUAL_COLUMNS: Measure[] = ['threePoint', 'map', 'p10', 'ndcg10'];

/** A component of its own, so that it follows the runs only while the menu is open. */
function RunChoices() {
  const { t } = useTranslation();
  const explored = withoutQuery(useSetup(({ run }) => run));
  const own = useChosenRun();
  return (
    <>
      <MenuSection title={t('evaluate.runs.copy')}>
        <MenuItem title={t('evaluate.runs.ofChosen')} detail={runName(own)} onAction={() => addRun(own)} />
        <MenuItem
          title={t('evaluate.runs.ofExplore')}
          detail={runName(explored)}
          onAction={() => addRun(explored)}
        />
      </MenuSection>
      <MenuSection title={t('models.label')}>
        {MODELS.filter(({ id }) => id !== 'boolean').map(({ id }) => (
          <MenuItem
            key={id}
            title={t(`models.${id}.name`)}
            onAction={() => addRun(testRun({ model: id, tf: own.tf, idf: own.idf }))}
          />
        ))}
      </MenuSection>
    </>
  );
}

const AddRun = memo(function AddRun() {
  const { t } = useTranslation();
  return (
    <Menu
      trigger={
        <Button icon={Plus} className="push" opens>
          {t('evaluate.runs.add')}
        </Button>
      }
    >
      <RunChoices />
    </Menu>
  );
});

export function Runs() {
  const { t } = useTranslation();
  const { runs, chosen, measure } = useEvaluate('runs', 'chosen', 'measure');
  const baseline = useBaseline();
  const gains = useGains(runs);
  const held = useHeldEach(gains);
  const [low, high] = gainRange(held);
  const scale = useMemo(() => scaleOver(low, high), [low, high]);
  const columns = useMemo(() => [...new Set([measure, ...USUAL_COLUMNS])], [measure]);
  const tools = (
    <>
      <span className="muted wide-only">{t('evaluate.runs.hint')}</span>
      <AddRun />
    </>
  );
  return (
    <Panel
      title={t('evaluate.runs.title')}
      className="evaluate-runs"
      exports="collection"
      files={<RunFiles baseline={baseline?.mean} gains={gains} />}
      tools={tools}
    >
      <div className="scroll-x">
        <table className="table" aria-label={t('evaluate.runs.title')}>
          <thead>
            <tr>
              <th>{t('evaluate.runs.run')}</th>
              <th colSpan={2}>
                {t('evaluate.runs.gain', { measure: t(`evaluate.measures.${measure}.name`) })}
              </th>
              {(['interval', 'pValue', 'wonLost'] as const).map((column) => (
                <th key={column} className="number" title={t(`evaluate.runs.${column}.about`)}>
                  {t(`evaluate.runs.${column}.name`)}
                </th>
              ))}
              {columns.map((column) => (
                <th key={column} className="number" title={t(`evaluate.measures.${column}.about`)}>
                  {t(`evaluate.measures.${column}.short`)}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            <tr className="run-baseline">
              <th scope="row">
                <span>
                  <Swatch /> {t('evaluate.baseline')}
                </span>
              </th>
              <td colSpan={5} className="muted">
                {t('evaluate.runs.isBaseline')}
              </td>
              <MeasureCells mean={baseline?.mean} columns={columns} />
              <td />
            </tr>
            {held.map((gain, position) => (
              <RunRow
                key={position}
                {...{ position, gain, columns, scale }}
                run={runs[position]!}
                isChosen={position === chosen}
                isOnly={runs.length === 1}
                isBusy={!gains[position]}
              />
            ))}
          </tbody>
        </table>
      </div>
      {baseline && baseline.topics.length < ENOUGH_TOPICS && (
        <p className="evaluate-note">{t('evaluate.runs.fewTopics')}</p>
      )}
      <GainNews gains={gains} />
    </Panel>
  );
}
