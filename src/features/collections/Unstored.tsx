import { Download } from 'lucide-react';
import { useEffect } from 'react';
import { useCellDraft, useSaving } from '../../state/collections/edits.ts';
import { exportCollection } from '../../state/collections/manage.ts';
import { useSaved } from '../../state/collections/store.ts';
import { onlyInTab } from '../../state/renewal/renew.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

const warn = (event: Event) => event.preventDefault();

/** Stays for as long as there is work that the browser would not store, and warns before any work is lost with the tab. */
export function Unstored() {
  const { t } = useTranslation();
  const atRisk = onlyInTab(useSaved());
  const hasDraft = useCellDraft();
  const isAtRisk = useSaving((pending) => pending > 0) || hasDraft || atRisk.length > 0;
  useEffect(() => {
    if (isAtRisk) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isAtRisk]);

  return atRisk.map((saved) => (
    <div key={saved.id} className="callout row unstored" role="alert">
      {t('collections.unstored', { name: saved.name })}
      <Button className="push" icon={Download} onPress={() => void exportCollection(saved, false)}>
        {t('collections.download')}
      </Button>
    </div>
  ));
}
