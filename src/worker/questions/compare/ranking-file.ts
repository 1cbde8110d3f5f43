import { isText } from '../../../engine/collection.ts';
import { documentsBetween, rankOf } from '../../../engine/ranking/rank.ts';
import type { Run } from '../../../engine/ranking/run.ts';
import type { Session } from '../../session.ts';

/** Scripts read these, so they are the same in every language. */
const COLUMNS = ['rank', 'id', 'title', 'score', 'retrieved'];

/** A whole ranking as CSV. */
export async function rankingFile(session: Session, { run }: { run: Run }) {
  const ranking = session.ranking(run);
  const { documents, profileOf } = documentsBetween(ranking, 0, session.index.ids.length);
  const rows = Array.from(documents, (number, place) => {
    const [document, profile] = [session.content.documents[number]!, profileOf[place]!];
    const title = isText(document) ? document.title : undefined;
    return [
      rankOf(ranking, profile),
      document.id,
      title,
      ranking.scores[profile],
      place < ranking.total ? 1 : 0,
    ];
  });
  // The first ranking need not wait for the writer to load.
  const { csvFile } = await import('../../../engine/evaluation/csv-file.ts');
  return csvFile([COLUMNS, ...rows]);
}
