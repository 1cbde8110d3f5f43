import { useShallow } from 'zustand/react/shallow';
import { TFS } from '../../engine/indexing/weighting.ts';
import { modelOf } from '../../engine/models/index.ts';
import { parametersText, weightingText } from '../../figures/run-text.ts';
import { useCollection } from '../../state/collections/open.ts';
import { tell } from '../../state/messages.ts';
import { useSetup } from '../../state/setup.ts';
import { useSetupInSight } from '../../state/sight.ts';
import { MOST_RUNS, runCode, type EvaluateSetup } from '../../state/views/evaluate.ts';
import { plain, series } from '../../ui/format.ts';
import { t } from '../../ui/useTranslation.ts';
import type { TestRun } from '../../worker/questions/evaluate/index.ts';

/** The named parts of the view's setup, so that a panel sleeps through changes to the others. */
export const useEvaluate = <Name extends keyof EvaluateSetup>(...names: Name[]) =>
  useSetupInSight(
    useShallow(
      ({ evaluate }) =>
        Object.fromEntries(names.map((name) => [name, evaluate[name]])) as Pick<EvaluateSetup, Name>,
    ),
  );

export const useChosenRun = () => useSetupInSight(({ evaluate: { runs, chosen } }) => runs[chosen]!);

export const setEvaluate = (change: Partial<EvaluateSetup>) =>
  useSetup.setState(({ evaluate }) => ({ evaluate: { ...evaluate, ...change } }));

export const currentSetup = () => useSetup.getState().evaluate;

export function addRun(run: TestRun) {
  const { runs } = currentSetup();
  if (runs.length < MOST_RUNS) setEvaluate({ runs: [...runs, run], chosen: runs.length });
  else tell({ key: 'evaluate.runs.full', values: { most: MOST_RUNS } });
}

/** Chooses a run, adding it to the table if it is not there. */
export function showRun(run: TestRun) {
  const chosen = currentSetup().runs.map(runCode).indexOf(runCode(run));
  if (chosen < 0) addRun(run);
  else setEvaluate({ chosen });
}

export function changeRun(position: number, change: Partial<TestRun>) {
  const { runs } = currentSetup();
  setEvaluate({ runs: runs.with(position, { ...runs[position]!, ...change }), chosen: position });
}

export function removeRun(position: number) {
  const { runs, chosen } = currentSetup();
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

export const modelText = (run: TestRun) => series([t(`models.${run.model}.name`), parametersText(run)]);

export const optionsText = (run: TestRun) =>
  series([
    usesWeighting(run) && weightingText(run),
    run.threshold > 0 && t('evaluate.runs.withThreshold', { threshold: plain(run.threshold) }),
    run.feedback && t('evaluate.runs.withFeedback'),
  ]);

export const runName = (run: TestRun) => series([modelText(run), optionsText(run)]);
