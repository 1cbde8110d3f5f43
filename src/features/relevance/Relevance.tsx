import { Sparkles, X } from 'lucide-react';
import { memo, useState } from 'react';
import { useAnswer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { openTopic } from '../../state/relevance.ts';
import { useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { fixed, short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Feedback } from './Feedback.tsx';
import './Relevance.css';
import { SaveTopic } from './SaveTopic.tsx';

function Share({ label, part, whole }: { label: string; part: number; whole: number }) {
  const share = whole > 0 ? part / whole : 0;
  return (
    <p className="share-meter number">
      <span className="muted">{label}</span> {short(part)} / {short(whole)}{' '}
      {whole > 0 && <b>= {fixed(share, 2)}</b>}
      <span className="hit-bar">
        <span style={{ scale: `${share} 1` }} />
      </span>
    </p>
  );
}

/** They follow the threshold, and every other control, live. */
function PrecisionAndRecall() {
  const { t } = useTranslation();
  const answer = useAnswer('relevance', ({ run, topic, marks }) => ({ run, judged: { topic, marks } }));
  const { found = 0, retrieved = 0, relevant = 0 } = answer?.value ?? {};
  return (
    <div className="share-meters">
      <Share label={t('relevance.precision')} part={found} whole={retrieved} />
      <Share label={t('relevance.recall')} part={found} whole={relevant} />
    </div>
  );
}

/** The foot of the ranking: what the marks say of it, and what can be done with them. */
export const Relevance = memo(function Relevance() {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'feedback' | 'save'>();
  const id = useSetup(({ topic }) => topic);
  const marked = useSetup(({ marks }) => marks.relevant.length + marks.notRelevant.length);
  const topic = useSummary().topics.find((each) => each.id === id);
  const isJudged = topic !== undefined || marked > 0;
  const title = topic
    ? t('relevance.topic', { id: topic.id, text: topic.text ?? '' })
    : t('relevance.marks', { count: marked });
  const close = () => setDialog(undefined);

  return (
    <div className="relevance">
      {isJudged && (
        <>
          <div className="relevance-row">
            <p className="clip" title={title}>
              {title}
            </p>
            <Button look="quiet" icon={X} label={t('relevance.clear')} onPress={() => openTopic(undefined)} />
          </div>
          <PrecisionAndRecall />
        </>
      )}
      <div className="relevance-row">
        {isJudged ? (
          <Button onPress={() => setDialog('save')}>
            {t(topic ? 'relevance.update' : 'relevance.saveAs')}
          </Button>
        ) : (
          <p className="muted">{t('relevance.hint')}</p>
        )}
        <Button icon={Sparkles} onPress={() => setDialog('feedback')}>
          {t('relevance.improve')}
        </Button>
      </div>
      {dialog === 'feedback' && <Feedback onClose={close} />}
      {dialog === 'save' && <SaveTopic topic={topic} onClose={close} />}
    </div>
  );
});
