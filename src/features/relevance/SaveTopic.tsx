import { useState } from 'react';
import type { Topic } from '../../engine/collection.ts';
import { useShown } from '../../state/query.ts';
import { saveTopic } from '../../state/relevance.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/overlays.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

export function SaveTopic({ topic, onClose }: { topic: Topic | undefined; onClose: () => void }) {
  const { t } = useTranslation();
  const query = useShown(({ run }) => run.query);
  const [text, setText] = useState(topic?.text ?? '');
  const save = (
    <Button
      look="primary"
      onPress={() => void saveTopic(text.trim()).then((isSaved) => isSaved && onClose())}
    >
      {t('relevance.save')}
    </Button>
  );
  return (
    <Modal
      title={topic ? t('relevance.updateTitle', { id: topic.id }) : t('relevance.saveTitle')}
      onClose={onClose}
      footer={save}
    >
      <p className="small">{t('relevance.saveAbout', { query })}</p>
      <label className="field">
        {t('relevance.request')}
        <textarea rows={3} value={text} onChange={({ target }) => setText(target.value)} />
      </label>
    </Modal>
  );
}
