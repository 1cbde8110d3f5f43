import './i18n.ts';
import { lazy, Suspense } from 'react';
import { Blocked } from '../features/collections/Blocked.tsx';
import { Unstored } from '../features/collections/Unstored.tsx';
import { Working } from '../features/collections/Working.tsx';
import { MarkingDrops } from '../features/exercises/MarkingDrops.tsx';
import { DropAnywhere } from '../features/import/DropAnywhere.tsx';
import { Messages } from '../features/messages/Messages.tsx';
import { useCollection } from '../state/collections/open.ts';
import { useSetup } from '../state/setup.ts';
import { hasLesson } from '../state/views/learn.ts';
import { Boundary } from '../ui/Boundary.tsx';
import './App.css';
import { Dialogs } from './Dialogs.tsx';
import { Header } from './Header.tsx';
import { Workspace } from './Workspace.tsx';

const LessonCard = lazy(() => import('../features/lessons/LessonCard.tsx'));

export function App() {
  const key = useCollection(({ open }) => open?.key);
  const obstacle = useCollection((state) => state.obstacle);
  const isLearning = useSetup(({ learn }) => hasLesson(learn));
  return (
    <>
      <Header />
      <Unstored />
      {isLearning && (
        <Boundary>
          <Suspense>
            <LessonCard />
          </Suspense>
        </Boundary>
      )}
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
      <MarkingDrops />
      <Messages />
    </>
  );
}
