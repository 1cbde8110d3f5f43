import { useId, type ReactNode } from 'react';
import { printQuery } from '../../engine/query/print.ts';
import { DEFAULT_SETTINGS } from '../../engine/ranking/run.ts';
import { Pieces, shortened, TermColours } from '../../figures/terms.tsx';
import { useAnswer } from '../../state/answers.ts';
import { queryPieces, useShown } from '../../state/query.ts';
import { replaceQuery } from '../../state/setup.ts';
import { say } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { complete } from './complete.ts';
import { Editor } from './Editor.tsx';
import { Examples } from './Examples.tsx';
import { Notices } from './Notices.tsx';
import './QueryBox.css';
import { SyntaxHelp } from './SyntaxHelp.tsx';

const READING_SHOWN = 400;

/** `children` are controls for the end of the row. */
export function QueryBox({ children }: { children?: ReactNode }) {
  const { t } = useTranslation();
  const statusId = useId();
  const typed = useShown((shown) => shown.typed);
  // No notice depends on a slider, so moving one asks nothing.
  const answer = useAnswer('notices', ({ view, run: { query, model, tf, idf, zones } }) => ({
    // Only Explore shows the run's model, and the default model has nothing of its own to say.
    run: { ...DEFAULT_SETTINGS, ...(view === 'explore' && { model }), query, tf, idf, zones },
  }));
  // The last notices stay until the next arrive, so that the page does not jump at each key.
  const notices = (!typed.error && answer?.value) || [];
  const answered = answer?.request.run.query ?? '';
  const unknown = notices.flatMap(({ code, span }) => (code === 'unknownTerm' ? span! : []));

  return (
    <div className="query-box">
      <Editor
        value={typed.text}
        unknown={answered === typed.text ? unknown : undefined}
        label={t('query.label')}
        placeholder={t('query.placeholder')}
        describedBy={statusId}
        complete={complete}
        onChange={replaceQuery}
      />
      <div className="query-tools">
        <Examples />
        {children}
        <SyntaxHelp />
      </div>
      <div className="query-status" id={statusId}>
        {typed.tree && (
          <p className="clip">
            <span className="muted">{t('query.readAs')}</span>{' '}
            <TermColours value={typed.colours}>
              <Pieces pieces={shortened(queryPieces(printQuery(typed.tree)), READING_SHOWN)} as="span" />
            </TermColours>
          </p>
        )}
        <div role="status">
          {typed.error && <p className="problem">{say(typed.error)}</p>}
          {typed.error && <p className="muted">{t('query.stale')}</p>}
          <Notices notices={notices} query={answered} />
        </div>
      </div>
    </div>
  );
}
