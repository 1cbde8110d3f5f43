import { lazy, Suspense } from 'react';
import { ManageDialog } from '../features/collections/ManageDialog.tsx';
import { useCollection } from '../state/collections/open.ts';
import { useDialog } from '../state/dialog.ts';
import { Boundary } from '../ui/Boundary.tsx';

const ImportDialog = lazy(() => import('../features/import/ImportDialog.tsx'));
const EditDialog = lazy(() => import('../features/editor/EditDialog.tsx'));
const ShareDialog = lazy(() => import('../features/share/ShareDialog.tsx'));

export function Dialogs() {
  const { dialog } = useDialog();
  const open = useCollection((state) => state.open);
  return (
    <div className="dialogs">
      <Boundary key={dialog}>
        <Suspense>
          {dialog === 'import' && <ImportDialog />}
          {dialog === 'manage' && <ManageDialog />}
          {dialog === 'edit' && open && <EditDialog key={open.key} open={open} />}
          {dialog === 'share' && open && <ShareDialog key={open.key} open={open} />}
        </Suspense>
      </Boundary>
    </div>
  );
}
