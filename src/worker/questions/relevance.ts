import type { Marks } from '../../engine/collection.ts';
import { suggestAlternatives } from '../../engine/evaluation/alternatives.ts';
import { proposeQuery } from '../../engine/evaluation/feedback.ts';
import { recentResultsOf } from '../../engine/memo.ts';
import type { Path } from '../../engine/query/tree.ts';
import type { Run } from '../../engine/ranking/run.ts';
import type { Session } from '../session.ts';

/** A topic's judgments, with the user's own marks over them. */
export interface Judged {
  topic: string | undefined;
  marks: Marks;
}

const recentVerdicts = recentResultsOf<Map<number, boolean>>(2);

/** Whether each judged document is relevant. */
export const verdictsOf = (session: Session, { topic, marks }: Judged) =>
  recentVerdicts(session, JSON.stringify([topic, marks]), () => {
    const verdicts = [
      ...session.content.judgments
        .filter((each) => each.topic === topic)
        .map(({ document, grade }) => [document, grade > 0] as const),
      ...marks.relevant.map((id) => [id, true] as const),
      ...marks.notRelevant.map((id) => [id, false] as const),
    ];
    return new Map(
      verdicts.flatMap(([id, isRelevant]) =>
        session.numberOf(id) === undefined ? [] : [[session.numberOf(id)!, isRelevant]],
      ),
    );
  });

export const relevantIn = (session: Session, judged: Judged) =>
  [...verdictsOf(session, judged)].flatMap(([number, isRelevant]) => (isRelevant ? number : []));

/** The three counts behind precision and recall. */
export function relevance(session: Session, { run, judged }: { run: Run; judged: Judged }) {
  const relevant = relevantIn(session, judged);
  const found = relevant.filter((number) => session.standing(run, number).retrieved).length;
  return { relevant: relevant.length, retrieved: session.ranking(run).total, found };
}

/** A better query, from the user's marks or, without them, from the top documents. */
export function proposal(
  session: Session,
  { run: { query, ...settings }, marks, terms }: { run: Run; marks: Marks | undefined; terms: number },
) {
  const known = (ids: string[]) => ids.filter((id) => session.numberOf(id) !== undefined);
  const evidence = marks && { relevant: known(marks.relevant), notRelevant: known(marks.notRelevant) };
  return proposeQuery(session.index, query, { ...settings, ...evidence, feedback: { terms } });
}

export const alternatives = ({ index }: Session, { query, path }: { query: string; path: Path }) =>
  suggestAlternatives(index, query, path, 5);
