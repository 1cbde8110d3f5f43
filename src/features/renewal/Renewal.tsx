import { Download, RefreshCw } from 'lucide-react';
import { offerDownload } from '../../state/offer-download.ts';
import { useSaved } from '../../state/collections/store.ts';
import { onlyInTab, reload, useOutdated } from '../../state/renewal/renew.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import './Renewal.css';

/** Shown where reloading unasked would lose work, or has not helped. */
export function Renewal() {
  const { t } = useTranslation();
  const saved = useSaved();
  if (!useOutdated()) return null;
  return (
    <div className="callout row renewal" role="alert">
      <p>{t('ship.outdated')}</p>
      {/* Each file as it is, since an export needs a worker, whose script may be gone. */}
      {onlyInTab(saved).map(({ id, name, file }) => (
        <Button key={id} icon={Download} onPress={() => offerDownload(file, `${name}.softbool.json`)}>
          {t('ship.save', { name })}
        </Button>
      ))}
      <Button icon={RefreshCw} onPress={() => void reload()}>
        {t('ship.reload')}
      </Button>
    </div>
  );
}
