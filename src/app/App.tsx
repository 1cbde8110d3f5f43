import './i18n.ts';
import { useEffect } from 'react';
import { Blocked } from '../features/collections/Blocked.tsx';
import { ManageDialog } from '../features/collections/ManageDialog.tsx';
import { Unstored } from '../features/collections/Unstored.tsx';
import { Working } from '../features/collections/Working.tsx';
import { EditDialog } from '../features/editor/EditDialog.tsx';
import { DropAnywhere } from '../features/import/DropAnywhere.tsx';
import { ImportDialog } from '../features/import/ImportDialog.tsx';
import { Messages } from '../features/messages/Messages.tsx';
import { ShareDialog } from '../features/share/ShareDialog.tsx';
import { useCollection } from '../state/collections/open.ts';
import { useDialog } from '../state/dialog.ts';
import { followLink } from '../state/history.ts';
import { Boundary } from '../ui/Boundary.tsx';
import './App.css';
import { Header } from './Header.tsx';
import { Workspace } from './Workspace.tsx';

function Dialogs() {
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

export function App() {
  useEffect(() => followLink(), []);
  const key = useCollection(({ open }) => open?.key);
  const obstacle = useCollection((state) => state.obstacle);
  return (
    <>
      <Header />
      <Unstored />
      {/* Another collection starts every panel afresh, so nothing of the last one can linger. */}
      {key !== undefined && <Workspace key={key} />}
      {obstacle && (
        <main className="view">
          <Blocked obstacle={obstacle} />
        </main>
      )}
      <Dialogs />
      <Working />
      <DropAnywhere />
      <Messages />
    </>
  );
}
