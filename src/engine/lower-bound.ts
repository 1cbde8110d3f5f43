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
