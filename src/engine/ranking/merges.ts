import { merge, type MergeKind } from '../indexing/merge-steps.ts';
import { once } from '../memo.ts';
import { printTerm } from '../query/print.ts';
import type { Gathered } from './gather.ts';
import type { Plan, PlanClause } from './plan.ts';

export const MERGE_ORDERS = ['written', 'shortest'] as const;
export type MergeOrder = (typeof MERGE_ORDERS)[number];

/** Where a list comes from: a term's postings, an earlier merge (counted from 0), or the whole collection. */
export type ListSource = { term: string } | { merge: number } | 'all';

export interface List {
  source: ListSource;
  documents: Int32Array;
}

export interface Merge {
  kind: MergeKind;
  left: List;
  right: List;
  result: Int32Array;
  comparisons: number;
}

type Merging = Generator<Merge, List>;

/**
 * Strict Boolean evaluation as a series of two-way merges, innermost first; it returns the query's list.
 * They are yielded one by one, since a long query's lists would not all fit in memory.
 */
export function merges({ index, terms }: Gathered, plan: Plan, order: MergeOrder): Merging {
  const all = once((): List => ({ source: 'all', documents: Int32Array.from(index.ids.keys()) }));
  let count = 0;

  function* combine(kind: MergeKind, left: List, right: List): Merging {
    const { result, comparisons } = merge(kind, left.documents, right.documents);
    yield { kind, left, right, result, comparisons };
    return { source: { merge: count++ }, documents: result };
  }

  function* clause({ kind, operands }: PlanClause): Merging {
    const inputs: { list: List; excluded: boolean }[] = [];
    for (const operand of operands) {
      // Under AND a NOT is a subtraction, which spares listing every document that lacks the term.
      const excluded = kind === 'and' && operand.kind === 'not';
      inputs.push({ list: yield* evaluate(excluded ? operand.operand : operand), excluded });
    }
    if (order === 'shortest') {
      inputs.sort(
        (a, b) =>
          Number(a.excluded) - Number(b.excluded) || a.list.documents.length - b.list.documents.length,
      );
    }
    const first = inputs.find(({ excluded }) => !excluded);
    let list = first?.list ?? all();
    for (const input of inputs) {
      if (input !== first) list = yield* combine(input.excluded ? 'andNot' : kind, list, input.list);
    }
    return list;
  }

  function* evaluate(node: Plan): Merging {
    if (node.kind === 'term')
      return { source: { term: printTerm(node) }, documents: terms[node.column]!.documents };
    if (node.kind === 'not') return yield* combine('andNot', all(), yield* evaluate(node.operand));
    return yield* clause(node);
  }

  return evaluate(plan);
}
