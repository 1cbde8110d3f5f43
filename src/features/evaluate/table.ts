import { t } from 'i18next';
import { ZONES } from '../../engine/collection.ts';
import { TFS } from '../../engine/indexing/weighting.ts';
import { modelOf } from '../../engine/models/index.ts';
import { parametersText, weightingText } from '../../figures/run-text.ts';
import { useCollection } from '../../state/collections/open.ts';
import { tell } from '../../state/messages.ts';
import { useSetup } from '../../state/setup.ts';
import { MOST_RUNS, runCode, type EvaluateSetup } from '../../state/views/evaluate.ts';
import { plain } from '../../ui/format.ts';
import type { TestRun } from '../../worker/questions/evaluate/index.ts';

export const useEvaluate = () => useSetup(({ evaluate }) => evaluate);

export const setEvaluate = (change: Partial<EvaluateSetup>) =>
  useSetup.setState(({ evaluate }) => ({ evaluate: { ...evaluate, ...change } }));

const current = () => useSetup.getState().evaluate;

export function addRun(run: TestRun) {
  const { runs } = current();
  if (runs.length < MOST_RUNS) setEvaluate({ runs: [...runs, run], chosen: runs.length });
  else tell({ key: 'evaluate.runs.full', values: { most: MOST_RUNS } });
}

/** Chooses a run, adding it to the table if it is not there. */
export function showRun(run: TestRun) {
  const chosen = current().runs.map(runCode).indexOf(runCode(run));
  if (chosen < 0) addRun(run);
  else setEvaluate({ chosen });
}

export function changeRun(position: number, change: Partial<TestRun>) {
  const { runs } = current();
  setEvaluate({ runs: runs.with(position, { ...runs[position]!, ...change }), chosen: position });
}

export function removeRun(position: number) {
  const { runs, chosen } = current();
  setEvaluate({
    runs: runs.toSpliced(position, 1),
    chosen: Math.max(0, chosen - Number(position <= chosen)),
  });
}

/** A matrix of weights is used as it is, so it has no weighting to choose. */
export const derivesWeights = () => useCollection.getState().open?.summary.kind !== 'weights';

export const usesWeighting = ({ model }: TestRun) => derivesWeights() && modelOf(model).reads !== 'presence';

/** The weightings to set side by side. */
export const weightings = () =>
  derivesWeights()
    ? TFS.map((tf) => ({ tf, label: t(`settings.tfs.${tf}`) }))
    : [{ tf: 'max' as const, label: t('settings.given') }];

const listed = (parts: (string | false)[]) => parts.filter(Boolean).join(', ');

export const modelText = (run: TestRun) => listed([t(`models.${run.model}.name`), parametersText(run)]);

export const optionsText = (run: TestRun) =>
  listed([
    usesWeighting(run) && weightingText(run),
    usesWeighting(run) && ZONES.some((zone) => run.zones[zone] !== 1) && t('settings.withZones'),
    run.threshold > 0 && t('evaluate.runs.withThreshold', { threshold: plain(run.threshold) }),
    run.feedback && t('evaluate.runs.withFeedback'),
  ]);

export const runName = (run: TestRun) => listed([modelText(run), optionsText(run)]);
