import { useTranslation } from 'react-i18next';
import { Contours } from '../features/contours/Contours.tsx';
import { MatrixEditor } from '../features/editor/MatrixEditor.tsx';
import { Explanation } from '../features/explanation/Explanation.tsx';
import { Ranking } from '../features/ranking/Ranking.tsx';
import { Relevance } from '../features/relevance/Relevance.tsx';
import { useSummary } from '../state/collections/open.ts';
import { useParts } from '../state/parts.ts';
import { useSetup } from '../state/setup.ts';
import './Explore.css';
import { Shown } from './Shown.tsx';

export function Explore() {
  const { t } = useTranslation();
  const { kind } = useSummary();
  const isEmbed = useSetup(({ slides }) => slides.embed !== undefined);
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
                <MatrixEditor />
              </section>
            </Shown>
          )}
          <Shown part="ranking">
            <Ranking>{!isEmbed && <Relevance />}</Ranking>
          </Shown>
        </div>
      )}
      <Shown part="explanation">
        <Explanation />
      </Shown>
    </div>
  );
}
