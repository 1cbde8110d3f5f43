import './i18n.ts';
import { useEffect } from 'react';
import { Blocked } from '../features/collections/Blocked.tsx';
import { Unstored } from '../features/collections/Unstored.tsx';
import { Working } from '../features/collections/Working.tsx';
import { DropAnywhere } from '../features/import/DropAnywhere.tsx';
import { Messages } from '../features/messages/Messages.tsx';
import { useCollection } from '../state/collections/open.ts';
import { followLink } from '../state/history.ts';
import './App.css';
import { Dialogs } from './Dialogs.tsx';
import { Header } from './Header.tsx';
import { Workspace } from './Workspace.tsx';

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
