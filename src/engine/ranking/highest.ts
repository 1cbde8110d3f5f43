import { float64s } from '../scratch.ts';

/** Past this depth it is as quick to sort everything. */
export const DEEPEST_SELECTION = 200;

/** The lowest of the `count` highest keys, or less. */
export function lowestOfHighest(keys: Float64Array, count: number) {
  if (count >= Math.min(keys.length, DEEPEST_SELECTION)) return -Infinity;
  const highest = float64s(count).fill(-Infinity);
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i]!;
    if (key <= highest[0]!) continue;
    let at = 0;
    for (; at + 1 < count && highest[at + 1]! < key; at++) highest[at] = highest[at + 1]!;
    highest[at] = key;
  }
  return highest[0]!;
}
