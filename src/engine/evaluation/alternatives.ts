import type { Index } from '../indexing/build-index.ts';
import { companionWords, type Suggestion } from '../indexing/suggest.ts';
import { printQuery } from '../query/print.ts';
import { changeAt, nodeAt, type Path, type QueryNode, type Term } from '../query/tree.ts';
import { gather } from '../ranking/gather.ts';
import { documentsBetween, rank } from '../ranking/rank.ts';
import { settingsFrom } from '../ranking/run.ts';
import { checkIndex, checkQuery, checkWhole } from './options.ts';
import { termOfWord, treeOf, unlessRefused } from '../query/query-text.ts';

export interface Alternative extends Suggestion {
  /** The whole query, with the word added to the group. */
  query: string;
}

/** How many of the group's best documents supply the words. */
const DEPTH = 20;

const widened = (group: QueryNode, term: Term): QueryNode =>
  group.kind === 'or'
    ? { ...group, operands: [...group.operands, term] }
    : { kind: 'or', operands: [{ ...group, weight: 1 }, term], weight: group.weight };

/** Words to add to the OR group at `path`. A lone term counts as a group of one. */
export function suggestAlternatives(index: Index, query: string, path: Path, limit = 6): Alternative[] {
  checkIndex(index);
  checkQuery(query);
  checkWhole('limit', limit, 1000);
  const tree = treeOf(index, query);
  const group = tree && nodeAt(tree, path);
  if (!tree || (group?.kind !== 'or' && group?.kind !== 'term')) {
    throw new RangeError(`The query has no OR group or term at the path "${path}".`);
  }

  const settings = settingsFrom({ tf: 'bm25' });
  // A group can be all weights of 0, which only the query around it makes legal.
  const alone = unlessRefused(() => gather(index, printQuery({ ...group, weight: 1 }), settings));
  if (!alone) return [];
  const ranking = rank(alone, settings);
  const { documents } = documentsBetween(ranking, 0, Math.min(DEPTH, ranking.total));
  const inQuery = gather(index, query, settings).terms.flatMap(({ matcher: { words, near } }) =>
    [...words, ...(near?.words ?? [])].flatMap(({ terms }) => terms),
  );
  return companionWords(index, [...documents], inQuery, limit).flatMap((suggestion) => {
    const term = termOfWord(index, suggestion.word);
    if (!term) return [];
    const wider = printQuery(changeAt(tree, path, (node) => widened(node, term)));
    return unlessRefused(() => treeOf(index, wider)) ? { ...suggestion, query: wider } : [];
  });
}
