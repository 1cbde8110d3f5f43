/**
 * Numbers the distinct spellings in a text without making a string for each token: it hashes the
 * characters where they stand (FNV-1a, open addressing), and calls `idOf` once for each new spelling.
 */
export function spellingTable(idOf: (spelling: string) => number) {
  // Four numbers a slot, side by side so that one cache line holds them: hash, id, offset, length.
  let slots = new Int32Array(4 << 10);
  let letters = new Uint16Array(1 << 12);
  let lettersUsed = 0;
  let entries = 0;

  function grow() {
    const old = slots;
    slots = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += 4) {
      if (old[from + 3] === 0) continue;
      let to = (old[from]! << 2) & (slots.length - 1);
      while (slots[to + 3] !== 0) to = (to + 4) & (slots.length - 1);
      for (let part = 0; part < 4; part++) slots[to + part] = old[from + part]!;
    }
  }

  function add(slot: number, hash: number, spelling: string) {
    if (lettersUsed + spelling.length > letters.length) {
      const old = letters;
      letters = new Uint16Array((lettersUsed + spelling.length) * 2);
      letters.set(old);
    }
    const id = idOf(spelling);
    slots.set([hash, id, lettersUsed, spelling.length], slot);
    for (let i = 0; i < spelling.length; i++) letters[lettersUsed++] = spelling.charCodeAt(i);
    if (++entries * 8 > slots.length) grow();
    return id;
  }

  return (text: string, start: number, end: number) => {
    let hash = 0x811c9dc5 | 0;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
    hash ^= hash >>> 15;
    const mask = slots.length - 1;
    for (let slot = (hash << 2) & mask; ; slot = (slot + 4) & mask) {
      const length = slots[slot + 3]!;
      if (length === 0) return add(slot, hash, text.slice(start, end));
      if (slots[slot] !== hash || length !== end - start) continue;
      const offset = slots[slot + 2]!;
      let same = 0;
      while (same < length && letters[offset + same] === text.charCodeAt(start + same)) same++;
      if (same === length) return slots[slot + 1]!;
    }
  };
}
