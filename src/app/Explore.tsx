import { lazy, Suspense } from 'react';
import { Contours } from '../features/contours/Contours.tsx';
import { Explanation } from '../features/explanation/Explanation.tsx';
import { Ranking } from '../features/ranking/Ranking.tsx';
import { Relevance } from '../features/relevance/Relevance.tsx';
import { useSummary } from '../state/collections/open.ts';
import { useParts } from '../state/parts.ts';
import { useSetup } from '../state/setup.ts';
import { hasLesson } from '../state/views/learn.ts';
import { useTranslation } from '../ui/useTranslation.ts';
import './Explore.css';
import { Shown } from './Shown.tsx';

const MatrixEditor = lazy(() => import('../features/editor/MatrixEditor.tsx'));

export function Explore() {
  const { t } = useTranslation();
  const { kind } = useSummary();
  const hasMarks = useSetup(({ slides, learn }) => !slides.embed || hasLesson(learn));
  const shows = useParts();
  const hasEditor = kind !== 'text' && shows('editor');
  return (
    <div className="explore">
      <Shown part="contours">
        <Contours />
      </Shown>
      {(hasEditor || shows('ranking')) && (
        <div className="explore-side">
          {hasEditor && (
            <Shown part="editor">
              <section className="panel explore-matrix" aria-label={t('editor.matrix')}>
                <Suspense>
                  <MatrixEditor />
                </Suspense>
              </section>
            </Shown>
          )}
          <Shown part="ranking">
            <Ranking>{hasMarks && <Relevance />}</Ranking>
          </Shown>
        </div>
      )}
      <Shown part="explanation">
        <Explanation />
      </Shown>
    </div>
  );
}
