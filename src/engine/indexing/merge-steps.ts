export type MergeKind = 'and' | 'or' | 'andNot';

/** How the numbers under the two pointers compare. The smaller one's pointer moves on; equal ones both do. */
type Comparison = 'less' | 'equal' | 'greater';

/** The whole difference between the three merges: which comparisons put a document into the result. */
const KEEPS: Record<MergeKind, Record<Comparison, boolean>> = {
  and: { less: false, equal: true, greater: false },
  or: { less: true, equal: true, greater: true },
  andNot: { less: true, equal: false, greater: false },
};

export interface MergeState {
  /** The pointers, as the latest comparison found them; at the end, where they stopped. */
  left: number;
  right: number;
  comparisons: number;
  latest: Comparison | 'start' | 'end';
  /** How many documents the latest step put into the result. */
  added: number;
  result: Int32Array;
}

/**
 * Merges two ascending lists, or stops after some steps. Each comparison of two numbers is a step.
 * One more ends the merge: a list has run out, and the rest of the other is copied or dropped unread.
 */
export function merge(kind: MergeKind, a: Int32Array, b: Int32Array, steps = Infinity): MergeState {
  const { less, equal, greater } = KEEPS[kind];
  const result = new Int32Array(a.length + (greater ? b.length : 0));
  let [left, right, size, comparisons] = [0, 0, 0, 0];
  if (steps === 0)
    return { left, right, comparisons, latest: 'start', added: 0, result: result.subarray(0, 0) };

  while (left < a.length && right < b.length) {
    const x = a[left]!;
    const y = b[right]!;
    const keeps = x < y ? less : x > y ? greater : equal;
    if (keeps) result[size++] = Math.min(x, y);
    if (++comparisons === steps) {
      const latest = x < y ? 'less' : x > y ? 'greater' : 'equal';
      return { left, right, comparisons, latest, added: Number(keeps), result: result.subarray(0, size) };
    }
    if (x <= y) left++;
    if (y <= x) right++;
  }

  const [rest, isKept] = left < a.length ? [a.subarray(left), less] : [b.subarray(right), greater];
  const added = isKept ? rest.length : 0;
  if (isKept) result.set(rest, size);
  return { left, right, comparisons, latest: 'end', added, result: result.subarray(0, size + added) };
}
