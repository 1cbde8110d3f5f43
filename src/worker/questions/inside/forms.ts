import { treeOf } from '../../../engine/query/query-text.ts';
import { recentResultsOf } from '../../../engine/memo.ts';
import { SoftboolError } from '../../../engine/problems.ts';
import { normalForm, type NormalForm } from '../../../engine/query/normal-forms.ts';
import { QUERY_LIMITS } from '../../../engine/query/parse.ts';
import { printQuery } from '../../../engine/query/print.ts';
import { childrenOf } from '../../../engine/query/tree.ts';
import type { Gathered } from '../../../engine/ranking/gather.ts';
import { isClause, nodesOf } from '../../../engine/ranking/plan.ts';
import { firstDocuments, profileOfDocument } from '../../../engine/ranking/profiles.ts';
import { documentsBetween } from '../../../engine/ranking/rank.ts';
import type { Run } from '../../../engine/ranking/run.ts';
import type { Session } from '../../session.ts';
import { named, strictly, strictResult } from './common.ts';

const CLAUSES_SHOWN = 24;
const DOCUMENTS_SHOWN = 10;
const recentForms = recentResultsOf<ReturnType<typeof write>>(2);

/** `query` is absent where the form cannot be built or is too long to be a query, and `problem` says which. */
function write(gathered: Gathered, form: NormalForm) {
  let shown = { clauses: [] as string[], length: 0 };
  try {
    const { clauses, tree } = normalForm(gathered.written!, form);
    shown = { clauses: clauses.slice(0, CLAUSES_SHOWN).map(printQuery), length: clauses.length };
    const terms = clauses.reduce((sum, clause) => sum + (childrenOf(clause).length || 1), 0);
    if (terms > QUERY_LIMITS.terms) throw new SoftboolError('tooManyTerms', { limit: QUERY_LIMITS.terms });
    const query = printQuery(tree);
    return { ...shown, query, tree: treeOf(gathered.index, query), problem: undefined };
  } catch (error) {
    if (!(error instanceof SoftboolError)) throw error;
    return { ...shown, query: undefined, tree: undefined, problem: error.toNotice() };
  }
}

export const formOf = (gathered: Gathered, form: NormalForm) =>
  recentForms(gathered, form, () => write(gathered, form));

/** The query beside its two normal forms. Each is run as a query of its own, just as Explore would run it. */
export function normalForms(session: Session, { run, selected }: { run: Run; selected: string | undefined }) {
  const gathered = strictly(session, { query: run.query });
  if (!gathered.written) return undefined;
  const written = printQuery(gathered.written);
  const strictCount = (query: string) => strictResult(session, strictly(session, { query })).total;

  // A form has no term that the query lacks, so one document can speak for its whole profile.
  const ranking = session.ranking(run);
  const firsts = firstDocuments(ranking.profiles);
  function changedScores(query: string) {
    const { profiles, scores } = session.ranking({ ...run, query });
    return ranking.profiles.sizes.reduce((sum, size, profile) => {
      const isSame = scores[profileOfDocument(profiles, firsts[profile]!)] === ranking.scores[profile];
      return isSame ? sum : sum + size;
    }, 0);
  }

  const forms = (['cnf', 'dnf'] as const).map((form) => {
    const { query, clauses, length, problem } = formOf(gathered, form);
    const results =
      query === undefined ? undefined : { query, strict: strictCount(query), changed: changedScores(query) };
    return { form, clauses, length, problem, results, isWritten: query === written };
  });

  const leading = [...documentsBetween(ranking, 0, DOCUMENTS_SHOWN).documents];
  const runs = [run, ...forms.map(({ results }) => results && { ...run, query: results.query })];
  return {
    written: { query: written, strict: strictCount(run.query) },
    losesMarks: nodesOf(gathered.written).some(
      (node) => node.weight !== 1 || (isClause(node) && node.p !== undefined),
    ),
    forms,
    documents: [...new Set([...leading, session.numberOf(selected)])]
      .filter((number) => number !== undefined)
      .map((number) => ({
        ...named(session, number),
        strict: gathered.strict()[profileOfDocument(gathered.profiles, number)] === 1,
        standings: runs.map((each) => each && session.standing(each, number)),
      })),
  };
}
