import { Redo2, Undo2 } from 'lucide-react';
import { redo, undo, useSaving, useUndo } from '../../state/collections/edits.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import './UndoButtons.css';

export function UndoButtons({ onTravel }: { onTravel?: () => void }) {
  const { t } = useTranslation();
  const { past, future } = useUndo();
  const isSaving = useSaving((pending) => pending > 0);
  return (
    <>
      {isSaving && <span className="saving muted small">{t('editor.saving')}</span>}
      <Button
        icon={Undo2}
        label={t('editor.undo')}
        isDisabled={past.length === 0}
        onPress={() => void undo().then(onTravel)}
      />
      <Button
        icon={Redo2}
        label={t('editor.redo')}
        isDisabled={future.length === 0}
        onPress={() => void redo().then(onTravel)}
      />
    </>
  );
}
