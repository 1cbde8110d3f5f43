import { FlaskConical } from 'lucide-react';
import { gainText } from '../../figures/evaluation/gain-text.ts';
import { chooseCollection } from '../../state/navigate.ts';
import { Button } from '../../ui/Button.tsx';
import { short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { CISI, PUBLISHED } from './cisi.ts';

const MEGABYTES = CISI.files.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;

export function CisiOffer() {
  const { t } = useTranslation();
  return (
    <div className="cisi-offer">
      <Button
        look="primary"
        icon={FlaskConical}
        onPress={() => void chooseCollection({ collection: CISI.id })}
      >
        {t('evaluate.cisi.offer', { gain: gainText(PUBLISHED.CISI) })}
      </Button>
      <p className="evaluate-note">
        {t('evaluate.cisi.download', { size: CISI.size, megabytes: short(MEGABYTES, 1) })}
      </p>
    </div>
  );
}
