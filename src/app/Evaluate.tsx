import { notice } from '../engine/problems.ts';
import { Curves } from '../features/evaluate/Curves.tsx';
import '../features/evaluate/evaluate.css';
import { Feedback } from '../features/evaluate/Feedback.tsx';
import { Headline } from '../features/evaluate/Headline.tsx';
import { Inflation } from '../features/evaluate/Inflation.tsx';
import { Progress } from '../features/evaluate/Progress.tsx';
import { Published } from '../features/evaluate/Published.tsx';
import { PRIORITY } from '../features/evaluate/results.ts';
import { Runs } from '../features/evaluate/Runs.tsx';
import { Sweep } from '../features/evaluate/Sweep.tsx';
import { useEvaluate } from '../features/evaluate/table.ts';
import { Toolbar } from '../features/evaluate/Toolbar.tsx';
import { Topics } from '../features/evaluate/Topics.tsx';
import { Unjudged } from '../features/evaluate/Unjudged.tsx';
import { Weightings } from '../features/evaluate/Weightings.tsx';
import { useSummary } from '../state/collections/open.ts';
import { useJobs } from '../state/jobs.ts';
import { PARTS } from '../state/views/slides.ts';
import { useTranslation } from '../ui/useTranslation.ts';
import { Shown } from './Shown.tsx';

const PANELS = {
  headline: Headline,
  weightings: Weightings,
  sweep: Sweep,
  runs: Runs,
  recall: Curves,
  topics: Topics,
  feedback: Feedback,
  published: Published,
};

function Results() {
  const { t } = useTranslation();
  const { ties } = useEvaluate('ties');
  // The panels wait for the baseline. So after an edit they start afresh, and hold nothing from before it.
  const [baseline] = useJobs('baseline', [{ ties: 'neutral' }], PRIORITY.headline);
  if (baseline?.problem) return <Unjudged reason={baseline.problem} />;
  return (
    <div className="evaluate">
      <Shown part="measures">
        <Toolbar baseline={baseline?.value} />
      </Shown>
      <Progress />
      {!baseline && <p className="panel empty">{t('evaluate.waiting')}</p>}
      {baseline && ties === 'trec' && <Inflation />}
      {baseline &&
        PARTS.evaluate.panels.map((part) => {
          const Panel = PANELS[part];
          return (
            <Shown key={part} part={part}>
              <Panel />
            </Shown>
          );
        })}
    </div>
  );
}

export default function Evaluate() {
  const { topics, judgments } = useSummary();
  // Known without indexing the collection a second time.
  if (topics.length === 0) return <Unjudged reason={notice('noTopics')} />;
  return judgments === 0 ? <Unjudged reason={notice('noJudgments')} /> : <Results />;
}
