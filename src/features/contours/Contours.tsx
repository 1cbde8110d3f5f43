import { Pin } from 'lucide-react';
import { memo } from 'react';
import { useAnswer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { useShown } from '../../state/query.ts';
import { setSetup, useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { TermSuggestions } from './AddTerm.tsx';
import { AxisPickers } from './AxisPickers.tsx';
import './Contours.css';
import { Figures } from './Figures.tsx';
import { Notes } from './Notes.tsx';

const PinButton = memo(function PinButton() {
  const { t } = useTranslation();
  const isPinned = useSetup(({ pin }) => pin !== undefined);
  return (
    <Button
      className="push"
      icon={Pin}
      aria-pressed={isPinned}
      onPress={() => setSetup({ pin: isPinned ? undefined : useShown.getState().run })}
    >
      {t('plot.pin')}
    </Button>
  );
});

export function Contours() {
  const { t } = useTranslation();
  const { size } = useSummary();
  const answer = useAnswer('plots', ({ run, pin, doc, node, axes, zoom, hover, topic, marks }) => ({
    ...{ run, pin, node, axes, zoom },
    judged: { topic, marks },
    selected: doc,
    hovered: hover.document,
  }));
  const { plan, plotted, companions = [] } = answer?.value ?? {};

  const tools = (
    <>
      {answer && plotted && <AxisPickers plotted={plotted} scoring={answer.request.run} />}
      <PinButton />
    </>
  );
  return (
    <Panel title={t('plot.title')} className="contours-panel" exports="run" tools={tools}>
      {answer && plan && plotted ? (
        <>
          <Figures plan={plan} plotted={plotted} run={answer.request.run} pin={answer.request.pin} />
          <Notes
            plan={plan}
            plotted={plotted}
            run={answer.request.run}
            zoom={answer.request.zoom ?? true}
            companion={companions[0]}
          />
        </>
      ) : (
        <div className="empty">
          {answer && <p>{t(size === 0 ? 'ranking.noDocuments' : plan ? 'plot.oneTerm' : 'plot.noQuery')}</p>}
          {plan && <TermSuggestions words={companions} />}
        </div>
      )}
    </Panel>
  );
}
