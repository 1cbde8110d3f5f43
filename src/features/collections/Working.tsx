import { useEffect, useState } from 'react';
import { useCollection, type Work } from '../../state/collections/open.ts';
import { useDialog } from '../../state/dialog.ts';
import { Modal } from '../../ui/overlays.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

/** Most collections open faster than this, and a dialog would only flicker. */
const PATIENCE_MS = 600;

function SlowWork({ work }: { work: Work }) {
  const { t } = useTranslation();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <Modal title={t('collections.opening')} onClose={work.cancel}>
        <ProgressBar
          label={t(`collections.steps.${work.step}`)}
          fraction={work.fraction}
          onCancel={work.cancel}
        />
      </Modal>
    )
  );
}

export function Working() {
  const work = useCollection((state) => state.work);
  const isImporting = useDialog(({ dialog }) => dialog === 'import');
  return work && !isImporting && <SlowWork work={work} />;
}
