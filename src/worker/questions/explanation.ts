import { cellsOf, isText, ZONES } from '../../engine/collection.ts';
import { explain } from '../../engine/ranking/explain.ts';
import { highlight } from '../../engine/ranking/highlight.ts';
import { profileOfDocument } from '../../engine/ranking/profiles.ts';
import type { Run } from '../../engine/ranking/run.ts';
import { recentResultsOf } from '../../engine/memo.ts';
import type { Gathered } from '../../engine/ranking/gather.ts';
import type { Session } from '../session.ts';
import { cellPieces, outOfIn } from './ranking.ts';

const TEXT_SHOWN = 10_000;
const CELLS_SHOWN = 200;
const recentBodies = recentResultsOf<ReturnType<typeof bodyOf>>(4);

function bodyOf(session: Session, gathered: Gathered, number: number) {
  const document = session.content.documents[number]!;
  if (!isText(document)) return { zones: [cellPieces(gathered, cellsOf(document), CELLS_SHOWN)], byline: '' };
  return {
    zones: ZONES.map((zone) => highlight(gathered, number, document, zone, TEXT_SHOWN)),
    byline: [document.authors, document.source].filter(Boolean).join(' · '),
  };
}

export function explanation(session: Session, { run, selected }: { run: Run; selected: string | undefined }) {
  const gathered = session.gathered(run);
  const number = session.selected(run, selected);
  if (number === undefined || !gathered.written) return undefined;
  return {
    ...session.label(number),
    ...session.standing(run, number),
    ...explain(gathered, number, run),
    ...recentBodies(gathered, `${number}`, () => bodyOf(session, gathered, number)),
    plan: gathered.plan,
    outOf: outOfIn(gathered, run),
    strict: gathered.strict()[profileOfDocument(gathered.profiles, number)] === 1,
  };
}
