import { indexTermOf } from '../../../engine/indexing/matching.ts';
import { printTerm } from '../../../engine/query/print.ts';
import { wordsKey } from '../../../engine/query/tree.ts';
import type { Gathered } from '../../../engine/ranking/gather.ts';
import { signedTerms } from '../../../engine/ranking/plan.ts';
import { profileOfDocument } from '../../../engine/ranking/profiles.ts';
import { DEFAULT_SETTINGS, type Run } from '../../../engine/ranking/run.ts';
import type { Session } from '../../session.ts';

const DOCUMENTS_LISTED = 100;

/** The query's postings, whatever the model. */
export const strictly = (session: Session, run: Partial<Run>) =>
  session.gathered({ ...DEFAULT_SETTINGS, query: '', ...run, model: 'boolean' });

/** The page counts documents from 1. */
export const named = (session: Session, number: number) => ({ number: number + 1, ...session.label(number) });

/** The query's distinct terms. `term` is the dictionary's, unless it is a phrase or the like. */
export function queryTermsOf({ written, terms }: Gathered) {
  const nodes = (written ? signedTerms(written) : []).map(({ term }) => term);
  return terms.map((gathered, column) => {
    const node = nodes.find((each) => each.column === column)!;
    return {
      ...gathered,
      text: printTerm(node),
      colour: wordsKey(node.words),
      term: indexTermOf(gathered.matcher),
    };
  });
}

/** The key to the colour of each term of the dictionary that the query has as a plain word. */
export const coloursOf = (gathered: Gathered) =>
  new Map(queryTermsOf(gathered).map(({ term, colour }) => [term, colour]));

/** The first documents whose profile passes a test, in collection order. */
export function documentsWhere(
  session: Session,
  { profiles }: Gathered,
  passes: (profile: number) => boolean,
) {
  const total = profiles.sizes.reduce((sum, size, profile) => sum + (passes(profile) ? size : 0), 0);
  const first = [];
  for (let number = 0; first.length < Math.min(total, DOCUMENTS_LISTED); number++) {
    if (passes(profileOfDocument(profiles, number))) first.push(named(session, number));
  }
  return { total, first };
}

export const strictResult = (session: Session, gathered: Gathered) =>
  documentsWhere(session, gathered, (profile) => gathered.strict()[profile] === 1);
