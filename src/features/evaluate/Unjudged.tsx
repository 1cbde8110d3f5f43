import { FolderOpen } from 'lucide-react';
import type { Notice } from '../../engine/problems.ts';
import { showDialog } from '../../state/dialog.ts';
import { chooseCollection } from '../../state/navigate.ts';
import { setSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { say } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { CisiOffer } from './CisiOffer.tsx';

/** Why nothing can be evaluated, and three ways on. */
export function Unjudged({ reason }: { reason: Notice }) {
  const { t } = useTranslation();
  return (
    <Panel title={t('evaluate.unjudged.title')} className="evaluate-unjudged">
      <p>
        {say(reason)} {t('evaluate.unjudged.about')}
      </p>
      <div className="unjudged-ways">
        <div>
          <h3>{t('evaluate.unjudged.judge.title')}</h3>
          <p>{t('evaluate.unjudged.judge.about')}</p>
          <Button onPress={() => setSetup({ view: 'explore' })}>{t('evaluate.unjudged.judge.action')}</Button>
        </div>
        <div>
          <h3>{t('evaluate.unjudged.files.title')}</h3>
          <p>{t('evaluate.unjudged.files.about')}</p>
          <Button icon={FolderOpen} onPress={() => showDialog('import')}>
            {t('collections.import')}
          </Button>
        </div>
        <div>
          <h3>{t('evaluate.unjudged.other.title')}</h3>
          <CisiOffer />
          <Button onPress={() => void chooseCollection({})}>{t('samples.birds.name')}</Button>
        </div>
      </div>
    </Panel>
  );
}
