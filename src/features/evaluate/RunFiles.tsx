import { t } from 'i18next';
import { MEASURES, type Measures } from '../../engine/evaluation/measures.ts';
import { csvFile } from '../../engine/evaluation/csv-file.ts';
import { nameOf } from '../../state/collections/edits.ts';
import { offerDownload } from '../../state/offer-download.ts';
import { useCollection } from '../../state/collections/open.ts';
import { doJob } from '../../state/jobs.ts';
import { tell } from '../../state/messages.ts';
import { runCode, testRun, type EvaluateSetup } from '../../state/views/evaluate.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { Outcome } from '../../worker/outcome.ts';
import type { TestRun } from '../../worker/questions/evaluate/index.ts';
import type { Gain } from './results.ts';
import { currentSetup, runName, useChosenRun } from './table.ts';

const STRICT = testRun({ model: 'boolean' });
/** Scripts read these, so they are the library's names in every language. */
const COLUMNS = [
  'run',
  'settings',
  'ties',
  ...MEASURES,
  'measure',
  'gain',
  'low',
  'high',
  'pValue',
  'wins',
  'losses',
  'draws',
];

async function save(ending: string, making: Outcome<Blob> | Promise<Outcome<Blob> | undefined>) {
  const name = nameOf(useCollection.getState().open!);
  const outcome = await making;
  if (outcome?.problem) tell(outcome.problem);
  else if (outcome) offerDownload(outcome.value, `${name}.${ending}`);
}

function saveRun(run: TestRun) {
  const tag = runCode(run).replaceAll(',', '_').replaceAll(':', '-');
  return save(`${tag}.run`, doJob('trecRunFile', { run, tag }));
}

function saveTable({ runs, ties, measure }: EvaluateSetup, baseline: Measures, gains: Gain[]) {
  const row = (name: string, run: TestRun, mean: Measures) => [
    name,
    runCode(run),
    ties,
    ...MEASURES.map((each) => mean[each]),
  ];
  const strict = row(t('evaluate.baseline'), STRICT, baseline);
  const rows = gains.map(({ mean, gain, interval, pValue, wins, losses, draws }, i) => [
    ...row(runName(runs[i]!), runs[i]!, mean),
    ...[measure, gain, interval?.[0], interval?.[1], pValue, wins, losses, draws],
  ]);
  return save('runs.csv', { value: csvFile([COLUMNS, COLUMNS.map((_, i) => strict[i]), ...rows]) });
}

export function RunFiles({
  baseline,
  gains,
}: {
  baseline: Measures | undefined;
  gains: (Gain | undefined)[];
}) {
  const { t } = useTranslation();
  const run = useChosenRun();
  const isWhole = baseline && gains.every((gain) => gain !== undefined);
  return (
    <>
      <div className="export-group">
        <h3>{t('evaluate.export.label')}</h3>
        <Button
          onPress={() =>
            isWhole
              ? void saveTable(currentSetup(), baseline, gains)
              : tell({ key: 'evaluate.export.unfinished' })
          }
        >
          {t('evaluate.export.table')}
        </Button>
        <p className="muted small">{t('evaluate.export.tableDetail')}</p>
      </div>
      <div className="export-group">
        <h3>{t('evaluate.export.trec')}</h3>
        <Button onPress={() => void saveRun(run)}>{t('evaluate.export.run')}</Button>
        <Button onPress={() => void saveRun(STRICT)}>{t('evaluate.export.baseline')}</Button>
        <Button onPress={() => void save('qrels', doJob('qrelsFile', {}))}>
          {t('evaluate.export.qrels')}
        </Button>
      </div>
    </>
  );
}
