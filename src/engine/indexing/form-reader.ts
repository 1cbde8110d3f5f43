import { normalise } from '../text/normalise.ts';
import { endsAnyToken, isLetter, tokenEnd } from '../text/tokens.ts';

const BITS = 7;
const LONGEST_PACKED = 12;

// What a character is to the reader. A value above these is a letter's code.
const UNSEEN = 0;
const BOUNDARY = -1;
const OTHER = -2;

/**
 * Returns a function that reads a text as the numbers of its forms. It makes no string for an ordinary word:
 * the collection's letters get 7-bit codes as they are met, and up to twelve codes, packed into three
 * integers, are the word's key in a hash table. Any other token takes the tokeniser's general way.
 */
export function formReader(idOfForm: (form: string) => number, emit: (id: number) => void) {
  const codes = new Int8Array(0x10000);
  const letterCodes = new Map<string, number>();
  // Four integers a slot, so that a lookup touches one cache line: the key, and the id plus 1.
  let slots = new Int32Array(4 << 10);
  let entries = 0;

  function learn(unit: number) {
    if (!isLetter(unit)) return (codes[unit] = endsAnyToken(unit) ? BOUNDARY : OTHER);
    const letter = normalise(String.fromCharCode(unit));
    if (!letterCodes.has(letter) && letterCodes.size + 1 < 2 ** BITS)
      letterCodes.set(letter, letterCodes.size + 1);
    return (codes[unit] = letterCodes.get(letter) ?? OTHER);
  }

  function slotOf(a: number, b: number, c: number) {
    const hash = Math.imul(a ^ Math.imul(b ^ Math.imul(c, 0xc2b2ae35), 0x85ebca6b), 0x9e3779b1);
    let slot = (hash >>> (Math.clz32(slots.length) + 1)) & ~3;
    while (slots[slot + 3] !== 0 && (slots[slot] !== a || slots[slot + 1] !== b || slots[slot + 2] !== c)) {
      slot = (slot + 4) & (slots.length - 1);
    }
    return slot;
  }

  function store(a: number, b: number, c: number, value: number) {
    const slot = slotOf(a, b, c);
    slots[slot] = a;
    slots[slot + 1] = b;
    slots[slot + 2] = c;
    slots[slot + 3] = value;
  }

  function add(a: number, b: number, c: number, spelling: string) {
    if (++entries * 8 > slots.length) {
      const old = slots;
      slots = new Int32Array(old.length * 2);
      for (let at = 0; at < old.length; at += 4)
        if (old[at + 3] !== 0) store(old[at]!, old[at + 1]!, old[at + 2]!, old[at + 3]!);
    }
    const id = idOfForm(normalise(spelling));
    store(a, b, c, id + 1);
    return id;
  }

  return (text: string) => {
    const { length } = text;
    for (let start = 0; start < length;) {
      while (start < length - 1 && codes[text.charCodeAt(start)] === BOUNDARY) start++;
      let a = 0;
      let b = 0;
      let c = 0;
      let end = start;
      let code = BOUNDARY;
      for (; end < length; end++) {
        const unit = text.charCodeAt(end);
        code = codes[unit]!;
        if (code === UNSEEN) code = learn(unit);
        if (code < 0) break;
        c = (c << BITS) | (b >>> (32 - BITS));
        b = (b << BITS) | (a >>> (32 - BITS));
        a = (a << BITS) | code;
      }

      if (code === OTHER || end - start > LONGEST_PACKED) {
        end = tokenEnd(text, start);
        if (end > start) emit(idOfForm(normalise(text.slice(start, end))));
        start = Math.max(end, start + 1);
        continue;
      }
      if (end > start) {
        const known = slots[slotOf(a, b, c) + 3]!;
        emit(known !== 0 ? known - 1 : add(a, b, c, text.slice(start, end)));
      }
      start = end + 1;
    }
  };
}
