import type { Notice, Span } from '../../engine/problems.ts';
import { printWord } from '../../engine/query/print.ts';
import { setRun, useSetup } from '../../state/setup.ts';
import { say } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

const SHOWN = 3;

/** Notices about `query`, which may be a key behind the typed one. Each with its one-click remedy. */
export function Notices({ notices, query }: { notices: (Notice & { nearest: string[] })[]; query: string }) {
  const { t } = useTranslation();

  function replace({ start, end }: Span, word: string) {
    if (useSetup.getState().run.query === query)
      setRun({ query: query.slice(0, start) + printWord(word) + query.slice(end) });
  }

  return (
    <>
      {notices.slice(0, SHOWN).map(({ nearest, ...notice }, i) => (
        <p key={i} className="notice">
          {say(notice)} {nearest.length > 0 && t('query.nearest')}{' '}
          {nearest.map((word) => (
            <button key={word} className="link" onClick={() => replace(notice.span!, word)}>
              {word}
            </button>
          ))}
          {notice.code === 'termEverywhere' && (
            <button className="link" onClick={() => setRun({ idf: false })}>
              {t('settings.dropIdf')}
            </button>
          )}
        </p>
      ))}
      {notices.length > SHOWN && (
        <p className="muted">{t('common.more', { count: notices.length - SHOWN })}</p>
      )}
    </>
  );
}
