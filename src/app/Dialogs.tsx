import { EditDialog } from '../features/editor/EditDialog.tsx';
import { ManageDialog } from '../features/collections/ManageDialog.tsx';
import { ImportDialog } from '../features/import/ImportDialog.tsx';
import { ShareDialog } from '../features/share/ShareDialog.tsx';
import { useCollection } from '../state/collections/open.ts';
import { useDialog } from '../state/dialog.ts';
import { Boundary } from '../ui/Boundary.tsx';

export function Dialogs() {
  const { dialog } = useDialog();
  const open = useCollection((state) => state.open);
  return (
    <Boundary key={dialog}>
      {dialog === 'import' && <ImportDialog />}
      {dialog === 'manage' && <ManageDialog />}
      {dialog === 'edit' && open && <EditDialog key={open.key} open={open} />}
      {dialog === 'share' && open && <ShareDialog key={open.key} open={open} />}
    </Boundary>
  );
}
