import type { ReactNode } from 'react';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { TestRun } from '../../worker/questions/evaluate/index.ts';
import { runName, useEvaluate } from './table.ts';

interface Props {
  title: string;
  className: string;
  run: TestRun;
  /** Its figures are being worked out again. */
  isBusy: boolean;
  children: ReactNode;
}

/** A panel that looks into one run, and says which. */
export function RunPanel({ run, isBusy, children, ...props }: Props) {
  const { t } = useTranslation();
  const { measure } = useEvaluate('measure');
  const about = t('evaluate.ofRun', { run: runName(run), measure: t(`evaluate.measures.${measure}.name`) });
  return (
    <Panel
      {...props}
      exports="collection"
      tools={
        <span className="muted" data-caption={about}>
          {about}
        </span>
      }
    >
      <div className="evaluate-body" aria-busy={isBusy}>
        {children}
      </div>
    </Panel>
  );
}
