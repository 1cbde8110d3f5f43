import { BOUNDARY, codeOf, OTHER } from './letter-codes.ts';

export const KEY_BYTES = 12;
/** For each length, three integers that keep just that many bytes of a key. */
const MASKS = Int32Array.from({ length: (KEY_BYTES + 1) * 3 }, (_, i) => {
  const bytes = Math.max(0, Math.min(4, Math.floor(i / 3) - (i % 3) * 4));
  return 2 ** (8 * bytes) - 1;
});

const key = new DataView(new ArrayBuffer(KEY_BYTES));

/** Writes a form's codes into `key`, if it has few enough and all are letters. */
function writeKey(form: string) {
  if (form.length === 0 || form.length > KEY_BYTES) return false;
  for (let at = 0; at < KEY_BYTES; at += 4) key.setInt32(at, 0);
  for (let i = 0; i < form.length; i++) {
    const code = codeOf(form.charCodeAt(i));
    if (code === OTHER || code === BOUNDARY) return false;
    key.setUint8(i, code);
  }
  return true;
}

/**
 * Numbers the surface forms from 0. An ordinary word is found with no string made of it: the codes of up to
 * twelve letters are its key in a hash table. Any other form is kept by its spelling.
 */
export class FormTable {
  readonly forms: string[] = [];
  readonly #keyless = new Map<string, number>();
  /** An id plus 1 in each slot that is taken. At most half are. */
  #slots = new Int32Array(1 << 10);
  /** Three integers for each value of a slot. Common words come early, and so share their cache lines. */
  #keys = new Int32Array(3 << 9);

  #slotOf(a: number, b: number, c: number) {
    const slots = this.#slots;
    const keys = this.#keys;
    const hash = Math.imul(a ^ Math.imul(b ^ Math.imul(c, 0xc2b2ae35), 0x85ebca6b), 0x9e3779b1);
    for (let slot = hash >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const at = slots[slot]! * 3;
      if (((keys[at]! ^ a) | (keys[at + 1]! ^ b) | (keys[at + 2]! ^ c)) === 0 || at === 0) return slot;
    }
  }

  /** The form that these codes spell; -1 if it is new or has no key. It reads `KEY_BYTES`, whatever the length. */
  find(codes: DataView, start: number, length: number) {
    if (length > KEY_BYTES) return -1;
    const a = codes.getInt32(start, true) & MASKS[length * 3]!;
    const b = codes.getInt32(start + 4, true) & MASKS[length * 3 + 1]!;
    const c = codes.getInt32(start + 8, true) & MASKS[length * 3 + 2]!;
    return this.#slots[this.#slotOf(a, b, c)]! - 1;
  }

  idOf(form: string) {
    const id = writeKey(form) ? this.find(key, 0, KEY_BYTES) : (this.#keyless.get(form) ?? -1);
    return id < 0 ? undefined : id;
  }

  /** The form's id, new if need be. */
  add(form: string) {
    const hasKey = writeKey(form);
    const known = hasKey ? this.find(key, 0, KEY_BYTES) : (this.#keyless.get(form) ?? -1);
    if (known >= 0) return known;
    const value = this.forms.push(form);
    if (value * 2 >= this.#slots.length) this.#grow();
    if (hasKey) for (let i = 0; i < 3; i++) this.#keys[value * 3 + i] = key.getInt32(i * 4, true);
    else this.#keyless.set(form, value - 1);
    this.#place(value);
    return value - 1;
  }

  #place(value: number) {
    const keys = this.#keys;
    const at = value * 3;
    if (keys[at] !== 0) this.#slots[this.#slotOf(keys[at]!, keys[at + 1]!, keys[at + 2]!)] = value;
  }

  #grow() {
    const keys = this.#keys;
    this.#keys = new Int32Array(keys.length * 2);
    this.#keys.set(keys);
    this.#slots = new Int32Array(this.#slots.length * 2);
    for (let value = 1; value < this.forms.length; value++) this.#place(value);
  }
}
