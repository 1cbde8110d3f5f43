import { treeOf } from '../../../engine/query/query-text.ts';
import { conceptsOf } from '../../../engine/query/concepts.ts';
import { conceptCounts } from '../../../engine/ranking/concept-counts.ts';
import type { Session } from '../../session.ts';
import { strictly, strictResult } from './common.ts';
import { formOf } from './forms.ts';

/** The query as rows with their counts or, if it has another shape, an equivalent query that has this one. */
export function concepts(session: Session, { query }: { query: string }) {
  const gathered = strictly(session, { query });
  const shape = conceptsOf(treeOf(session.index, query));
  const cnf = shape || !gathered.written ? undefined : formOf(gathered, 'cnf');
  return {
    concepts: shape,
    counts: shape ? conceptCounts(gathered, shape) : [],
    equivalent: conceptsOf(cnf?.tree) && cnf?.query,
    result: strictResult(session, gathered),
  };
}
