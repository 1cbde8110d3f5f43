import { companionWords, completions, nearestWords } from '../../engine/indexing/suggest.ts';
import { recentResultsOf } from '../../engine/memo.ts';
import type { Gathered } from '../../engine/ranking/gather.ts';
import { noticesOf } from '../../engine/ranking/notices.ts';
import type { Run } from '../../engine/ranking/run.ts';
import type { Session } from '../session.ts';

const NOTICES_WITH_WORDS = 3;
const COMPANION_SAMPLE = 100;
const recentCompanions = recentResultsOf<string[]>(1);

/** For whatever has to change in the same frame as the answers to a query. */
export const nothing: (session: Session, request: { query: string }) => undefined = () => undefined;

export const complete = ({ index }: Session, { prefix }: { prefix: string }) => completions(index, prefix);

/** The run's notices; an unknown word comes with the nearest known ones. */
export function notices(session: Session, { run }: { run: Run }) {
  let unknown = 0;
  return noticesOf(session.gathered(run), run.model).map((notice) => {
    const wanted = notice.code === 'unknownTerm' && unknown++ < NOTICES_WITH_WORDS;
    const nearest = wanted ? nearestWords(session.index, notice.values.term as string) : [];
    return { ...notice, nearest: nearest.map(({ word }) => word) };
  });
}

/** Words that go with the query's own. */
export const companionsOf = (gathered: Gathered) =>
  recentCompanions(gathered, '', () => {
    const { index, profiles, terms } = gathered;
    const own = terms.flatMap(({ matcher }) => matcher.words.flatMap((word) => word.terms));
    const holders =
      profiles.documents.length > 0
        ? profiles.documents
        : index.ids.slice(0, COMPANION_SAMPLE).map((_, i) => i);
    return companionWords(index, [...holders.slice(0, COMPANION_SAMPLE)], own).map(({ word }) => word);
  });
