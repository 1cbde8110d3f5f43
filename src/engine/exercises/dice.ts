/** Random choices that a text decides, the same in every browser. Any change here changes every sheet. */
export function diceOf(seed: string) {
  // FNV-1a of the text starts a Mulberry32 generator.
  let state = new TextEncoder()
    .encode(seed)
    .reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  function next() {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** A whole number, both ends included. */
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));

  /** Some of the items, each at most once, in any order. */
  function some<Item>(items: readonly Item[], count: number) {
    const left = [...items];
    return Array.from({ length: count }, () => left.splice(between(0, left.length - 1), 1)[0]!);
  }

  return { between, some, one: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)]! };
}

export type Dice = ReturnType<typeof diceOf>;

/** The numbers from 1 to `last`. */
export const upTo = (last: number) => Array.from({ length: last }, (_, i) => i + 1);

export const TENTHS = upTo(9).map((step) => step / 10);
export const TWENTIETHS = upTo(19).map((step) => step / 20);
