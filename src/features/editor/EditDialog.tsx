import { nameOf } from '../../state/collections/edits.ts';
import type { OpenCollection } from '../../state/collections/open.ts';
import { closeDialog } from '../../state/dialog.ts';
import { Modal } from '../../ui/overlays.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import MatrixEditor from './MatrixEditor.tsx';
import { TextEditor } from './TextEditor.tsx';

export default function EditDialog({ open }: { open: OpenCollection }) {
  const { t } = useTranslation();
  const isText = open.summary.kind === 'text';
  return (
    <Modal title={t('editor.title', { name: nameOf(open) })} wide onClose={closeDialog}>
      <p className="muted small">
        {t(open.own ? 'editor.savedAtOnce' : 'editor.makesCopy')} {!isText && t('editor.sheetHint')}
      </p>
      {isText ? <TextEditor /> : <MatrixEditor />}
    </Modal>
  );
}
