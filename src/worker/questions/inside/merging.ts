import { lowerBound } from '../../../engine/lower-bound.ts';
import { merge } from '../../../engine/indexing/merge-steps.ts';
import { recentResultsOf } from '../../../engine/memo.ts';
import type { Gathered } from '../../../engine/ranking/gather.ts';
import { merges, type List, type Merge, type MergeOrder } from '../../../engine/ranking/merges.ts';
import type { Session } from '../../session.ts';
import { strictly, strictResult } from './common.ts';

/** How many postings are sent on each side of a pointer. */
const REACH = 48;
const recentOutlines = recentResultsOf<ReturnType<typeof outline>>(2);
const recentMerges = recentResultsOf<Merge>(2);

const brief = ({ source, documents }: List) => ({ source, length: documents.length });

/** The merges without their lists. Steps are counted from 1 through all of them. */
function outline(gathered: Gathered, order: MergeOrder) {
  const all = [];
  let [steps, comparisons] = [0, 0];
  for (const each of merges(gathered, gathered.written!, order)) {
    all.push({
      kind: each.kind,
      left: brief(each.left),
      right: brief(each.right),
      length: each.result.length,
      comparisons: each.comparisons,
      before: { steps, comparisons },
    });
    steps += each.comparisons + 1;
    comparisons += each.comparisons;
  }
  return { merges: all, steps, comparisons };
}

const outlineOf = (gathered: Gathered, order: MergeOrder) =>
  recentOutlines(gathered, order, () => outline(gathered, order));

function mergeAt(gathered: Gathered, order: MergeOrder, number: number) {
  return recentMerges(gathered, `${order} ${number}`, () => {
    const series = merges(gathered, gathered.written!, order);
    for (let i = 0; i < number; i++) series.next();
    return series.next().value as Merge;
  });
}

export function mergePlans(session: Session, { query }: { query: string }) {
  const gathered = strictly(session, { query });
  if (!gathered.written) return undefined;
  const orders = { written: outlineOf(gathered, 'written'), shortest: outlineOf(gathered, 'shortest') };
  return { orders, result: strictResult(session, gathered) };
}

/** The state after some steps, with only the postings near the pointers. */
export function mergeStep(session: Session, request: { query: string; order: MergeOrder; step: number }) {
  const gathered = strictly(session, { query: request.query });
  const plan = gathered.written && outlineOf(gathered, request.order);
  if (!plan || plan.merges.length === 0) return undefined;
  const step = Math.min(request.step, plan.steps);
  const number = Math.max(
    0,
    plan.merges.findLastIndex(({ before }) => before.steps < step),
  );
  const { before } = plan.merges[number]!;
  const { kind, left, right } = mergeAt(gathered, request.order, number);
  const { result, ...state } = merge(kind, left.documents, right.documents, step - before.steps);

  function around(list: List, pointer: number) {
    const from = Math.max(0, pointer - REACH);
    const cells = [...list.documents.subarray(from, pointer + REACH)].map((document, i) => ({
      place: from + i,
      number: document + 1,
      title: session.label(document).title,
      isKept: result[lowerBound(result, document)] === document,
    }));
    return { ...brief(list), pointer, cells };
  }

  return {
    ...state,
    kind,
    number,
    step,
    steps: plan.steps,
    comparisons: before.comparisons + state.comparisons,
    left: around(left, state.left),
    right: around(right, state.right),
    result: around({ source: { merge: number }, documents: result }, result.length - state.added),
  };
}
