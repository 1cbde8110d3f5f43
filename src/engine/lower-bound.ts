/** The first place in an ascending list whose value is not below the one given. */
export function lowerBound<Value extends number | string>(sorted: ArrayLike<Value>, value: Value) {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The same, from a place on. It is quickest when the answer is near. */
export function leapTo(sorted: Int32Array, value: number, from: number) {
  let low = from;
  let leap = 1;
  for (; low + leap <= sorted.length && sorted[low + leap - 1]! < value; leap *= 2) low += leap;
  for (leap >>= 1; leap > 0; leap >>= 1)
    if (low + leap <= sorted.length && sorted[low + leap - 1]! < value) low += leap;
  return low;
}
