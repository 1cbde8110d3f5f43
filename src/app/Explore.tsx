import { useTranslation } from 'react-i18next';
import { Contours } from '../features/contours/Contours.tsx';
import { MatrixEditor } from '../features/editor/MatrixEditor.tsx';
import { Explanation } from '../features/explanation/Explanation.tsx';
import { Ranking } from '../features/ranking/Ranking.tsx';
import { Relevance } from '../features/relevance/Relevance.tsx';
import { useSummary } from '../state/collections/open.ts';
import { Boundary } from '../ui/Boundary.tsx';
import './Explore.css';

export function Explore() {
  const { t } = useTranslation();
  const { kind } = useSummary();
  return (
    <div className="explore">
      <Boundary>
        <Contours />
      </Boundary>
      <div className="explore-side">
        {kind !== 'text' && (
          <Boundary>
            <section className="panel explore-matrix" aria-label={t('editor.matrix')}>
              <MatrixEditor />
            </section>
          </Boundary>
        )}
        <Boundary>
          <Ranking>
            <Relevance />
          </Ranking>
        </Boundary>
      </div>
      <Boundary>
        <Explanation />
      </Boundary>
    </div>
  );
}
