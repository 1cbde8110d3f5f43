import type { Path } from '../../engine/query/tree.ts';
import { useAnswer } from '../../state/answers.ts';
import { setRun } from '../../state/setup.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

/** Words to join by OR to the term or the OR group at a path. */
export function Alternatives({ query, path }: { query: string; path: Path }) {
  const { t } = useTranslation();
  const answer = useAnswer('alternatives', () => ({ query, path }));
  if (!answer?.value.length) return null;
  const isCurrent = answer.request.query === query && answer.request.path === path;
  return (
    <p className="row small">
      {t('relevance.alternatives')}
      {answer.value.map((each) => (
        <button key={each.word} className="link" onClick={() => isCurrent && setRun({ query: each.query })}>
          {each.word}
        </button>
      ))}
    </p>
  );
}
