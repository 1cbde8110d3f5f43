// Fresh memory costs a search more than its arithmetic does. So a search that keeps none of its arrays
// carves them from one buffer, which the next search uses again and the garbage collector may take back.

const MOST_BYTES = 32 << 20;

/** All zeros between searches. */
let kept: WeakRef<ArrayBuffer> | undefined;
let arena: { buffer: ArrayBuffer; used: number } | undefined;

/** Runs work whose result, and whatever it caches, holds no array from `int32s` or `float64s`. */
export function withScratch<Result>(work: () => Result) {
  const own = (arena = { buffer: kept?.deref() ?? new ArrayBuffer(0), used: 0 });
  try {
    return work();
  } finally {
    arena = undefined;
    const wanted = Math.min(MOST_BYTES, own.used);
    if (wanted > own.buffer.byteLength) kept = new WeakRef(new ArrayBuffer(Math.min(MOST_BYTES, wanted * 2)));
    else new Uint8Array(own.buffer).fill(0, 0, wanted);
  }
}

/** Where in the buffer the next array goes, if there is room. */
function offsetFor(bytes: number) {
  if (!arena) return undefined;
  const offset = arena.used;
  arena.used += Math.ceil(bytes / 8) * 8;
  return arena.used <= arena.buffer.byteLength ? offset : undefined;
}

/** Zeros. */
export function int32s(length: number) {
  const offset = offsetFor(length * 4);
  return offset === undefined ? new Int32Array(length) : new Int32Array(arena!.buffer, offset, length);
}

export function float64s(length: number) {
  const offset = offsetFor(length * 8);
  return offset === undefined ? new Float64Array(length) : new Float64Array(arena!.buffer, offset, length);
}
