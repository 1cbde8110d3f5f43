import { SlidersHorizontal, X } from 'lucide-react';
import { memo } from 'react';
import type { Measure, Measures } from '../../engine/evaluation/measures.ts';
import { gainText, intervalText, pValueText } from '../../figures/evaluation/gain-text.ts';
import { GainBar, type gainScale } from '../../figures/evaluation/GainBar.tsx';
import { colourClass, Swatch } from '../../figures/evaluation/lines.tsx';
import { useSetup } from '../../state/setup.ts';
import { PAUSE_MS } from '../../state/sight.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { fixed, say } from '../../ui/format.ts';
import { Popover } from '../../ui/overlays.tsx';
import { useRested } from '../../ui/useRested.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { TestRun } from '../../worker/questions/evaluate/index.ts';
import type { Gain } from './results.ts';
import { RunEditor } from './RunEditor.tsx';
import { changeRun, modelText, optionsText, removeRun, runName, setEvaluate } from './table.ts';

export function MeasureCells({ mean, columns }: { mean: Measures | undefined; columns: Measure[] }) {
  return columns.map((column, i) => (
    <td key={column} className={classes('number figure', i > 0 && 'muted')}>
      {mean ? fixed(mean[column]) : '…'}
    </td>
  ));
}

function Editor({ position }: { position: number }) {
  const run = useSetup(({ evaluate }) => evaluate.runs[position]);
  return run && <RunEditor run={run} onChange={(changes) => changeRun(position, changes)} />;
}

const RunTools = memo(function RunTools({
  position,
  name,
  isOnly,
}: {
  position: number;
  name: string;
  isOnly: boolean;
}) {
  const { t } = useTranslation();
  const change = t('evaluate.runs.change', { name });
  return (
    <td className="run-tools">
      <Popover label={change} trigger={<Button look="quiet" icon={SlidersHorizontal} label={change} />}>
        <Editor position={position} />
      </Popover>
      <Button
        look="quiet"
        icon={X}
        label={t('evaluate.runs.remove', { name })}
        isDisabled={isOnly}
        onPress={() => removeRun(position)}
      />
    </td>
  );
});

interface Props {
  position: number;
  run: TestRun;
  isChosen: boolean;
  isOnly: boolean;
  gain: Gain | undefined;
  /** The gain is that of the run as it was before its last change. */
  isBusy: boolean;
  columns: Measure[];
  scale: ReturnType<typeof gainScale>;
}

export const RunRow = memo(function RunRow({
  position,
  run,
  isChosen,
  isOnly,
  gain,
  isBusy,
  columns,
  scale,
}: Props) {
  // Its words follow the language.
  useTranslation();
  const name = runName(run);
  // The buttons' labels are slow to change, and need not follow each step of a slider.
  const restedName = useRested(name, PAUSE_MS);
  return (
    <tr className={classes(colourClass(position), isChosen && 'chosen')} aria-busy={isBusy}>
      <th scope="row">
        <label>
          <input
            type="radio"
            name="chosen-run"
            aria-label={name}
            checked={isChosen}
            onChange={() => setEvaluate({ chosen: position })}
          />
          <Swatch look={position} isChosen={isChosen} />
          <span>
            {modelText(run)} <span className="muted">{optionsText(run)}</span>
            {!isBusy && gain?.declined && <small className="problem">{say(gain.declined)}</small>}
          </span>
        </label>
      </th>
      <td className="number figure run-gain">{gain ? gainText(gain.gain) : '…'}</td>
      <td className="figure run-bar">
        <GainBar {...{ gain, scale }} />
      </td>
      <td className="number figure muted">{gain && intervalText(gain.interval)}</td>
      <td className="number figure">{gain && pValueText(gain.pValue)}</td>
      <td className="number figure">{gain && `${gain.wins}–${gain.losses}`}</td>
      <MeasureCells mean={gain?.mean} columns={columns} />
      <RunTools {...{ position, isOnly }} name={restedName} />
    </tr>
  );
});
