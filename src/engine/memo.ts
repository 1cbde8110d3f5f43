/** Keeps the results for the last few keys. */
export function recentResults<Value>(capacity: number) {
  const results = new Map<string, Value>();
  return (key: string, compute: () => Value) => {
    const value = results.has(key) ? results.get(key)! : compute();
    results.delete(key);
    results.set(key, value);
    if (results.size > capacity) results.delete(results.keys().next().value!);
    return value;
  };
}

/** The same for each owner separately; the results go when their owner does. */
export function recentResultsOf<Value>(capacity: number) {
  const owners = new WeakMap<object, ReturnType<typeof recentResults<Value>>>();
  return (owner: object, key: string, compute: () => Value) => {
    if (!owners.has(owner)) owners.set(owner, recentResults(capacity));
    return owners.get(owner)!(key, compute);
  };
}

export function once<Value>(compute: () => Value) {
  let result: { value: Value } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/** Works out the result for each key once. */
export function memoised<Value extends NonNullable<unknown>>(compute: (key: string) => Value) {
  const results = new Map<string, Value>();
  return (key: string) => results.get(key) ?? results.set(key, compute(key)).get(key)!;
}
