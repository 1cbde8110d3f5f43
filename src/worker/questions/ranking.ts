import { cellsOf, isText } from '../../engine/collection.ts';
import { recentResultsOf } from '../../engine/memo.ts';
import { modelOf } from '../../engine/models/index.ts';
import { wordsKey } from '../../engine/query/tree.ts';
import type { Gathered } from '../../engine/ranking/gather.ts';
import { highlight, snippet, type Piece } from '../../engine/ranking/highlight.ts';
import { isClause, signedTerms } from '../../engine/ranking/plan.ts';
import { profileOfDocument, rowOf } from '../../engine/ranking/profiles.ts';
import { documentsBetween, placeOf } from '../../engine/ranking/rank.ts';
import type { Run } from '../../engine/ranking/run.ts';
import { normaliseLabel } from '../../engine/text/normalise.ts';
import type { Session } from '../session.ts';
import { verdictsOf, type Judged } from './relevance.ts';

interface RankingRequest {
  run: Run;
  /** An earlier run, against which each row shows its move. */
  baseline: Run | undefined;
  /** The baseline is the pinned run. */
  pinned: boolean;
  selected: string | undefined;
  judged?: Judged;
  from: number;
  to: number;
}

const TITLE_LENGTH = 200;
const CELLS_SHOWN = 12;
const recentDescriptions = recentResultsOf<ReturnType<typeof describe>>(200);

/** A row of a matrix as a line of text, with the query's terms marked. */
export function cellPieces(
  { index, written, terms }: Gathered,
  cells: Record<string, number>,
  limit: number,
) {
  const marks = new Map(
    (written ? signedTerms(written) : []).map(({ term, negated }) => [
      index.vocabulary.terms[terms[term.column]!.matcher.words[0]!.terms[0] ?? -1],
      { term: wordsKey(term.words), negated },
    ]),
  );
  const pieces = Object.entries(cells)
    .filter(([, value]) => value > 0)
    .map(([label, value]): Piece => ({
      text: `${label}:\u00a0`,
      amount: value,
      ...marks.get(normaliseLabel(label)),
    }));
  const shown =
    pieces.length > limit ? pieces.sort((a, b) => Number(!a.term) - Number(!b.term)).slice(0, limit) : pieces;
  return shown.flatMap((piece, i) => (i === 0 ? [piece] : [{ text: ' · ' }, piece]));
}

/** What a row shows whatever the sliders say. */
function describe(session: Session, gathered: Gathered, number: number) {
  const document = session.content.documents[number]!;
  const profile = profileOfDocument(gathered.profiles, number);
  const held = rowOf(gathered.profiles, profile, true);
  const title = isText(document) ? highlight(gathered, number, document, 'title', TITLE_LENGTH) : [];
  return {
    id: document.id,
    title: title.length > 0 ? title : [{ text: document.id }],
    snippet: isText(document)
      ? snippet(gathered, number, document)
      : cellPieces(gathered, cellsOf(document), CELLS_SHOWN),
    strict: gathered.strict()[profile] === 1,
    excluded: (gathered.written ? signedTerms(gathered.written) : []).some(
      ({ term, negated }) => negated && held[term.column] === 1,
    ),
  };
}

export function outOfIn({ plan }: Gathered, { model }: Run) {
  return plan && isClause(plan)
    ? modelOf(model).outOf?.(plan.operands.map(({ weight }) => weight))
    : undefined;
}

/** One window of the ranking, so that the length of the list costs the page nothing. */
export function ranking(session: Session, { run, baseline, selected, judged, from, to }: RankingRequest) {
  const gathered = session.gathered(run);
  const ranked = session.ranking(run);
  const verdicts = judged && verdictsOf(session, judged);
  const rows = [...documentsBetween(ranked, from, to).documents].map((number, i) => ({
    ...recentDescriptions(gathered, `${number}`, () => describe(session, gathered, number)),
    ...session.standing(run, number),
    number,
    isRelevant: verdicts?.get(number),
    place: from + i,
    before: baseline && session.standing(baseline, number),
  }));
  const chosen = session.selected(run, selected);
  return {
    rows,
    total: ranked.total,
    size: session.index.ids.length,
    outOf: outOfIn(gathered, run),
    selected:
      chosen === undefined
        ? undefined
        : {
            id: session.index.ids[chosen]!,
            place: placeOf(ranked, chosen, profileOfDocument(ranked.profiles, chosen)),
          },
  };
}
