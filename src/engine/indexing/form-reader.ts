import { normalise } from '../text/normalise.ts';
import { tokenEnd } from '../text/tokens.ts';
import { KEY_BYTES, type FormTable } from './form-table.ts';
import { BOUNDARY, codeOf, CODES } from './letter-codes.ts';

/** A long text is read in blocks: this many characters, and on to the next boundary. */
const BLOCK = 1 << 13;
const LONGEST_BLOCK = BLOCK * 2;
/** The share of the list that may stay empty. Fresh memory is slow, so a copy to trim less would not pay. */
const SPARE = 0.05;

// Constants of the module, which compiled code reaches fastest.
const codes = new Uint8Array(LONGEST_BLOCK + KEY_BYTES);
const codeView = new DataView(codes.buffer);
/** Where each run of characters between boundaries starts, and where it ends. */
const edges = new Int32Array(LONGEST_BLOCK + 1);

/** Fills `codes` and `edges`. No branch depends on the text: a wrong guess at a word's end costs more than the word. */
function findRuns(text: string, from: number, length: number) {
  let count = 0;
  let wasInRun = 0;
  for (let i = 0; i < length; i++) {
    const code = CODES[text.charCodeAt(from + i)]!;
    const isInRun = (code + 0xff) >> 8;
    codes[i] = code;
    edges[count] = i;
    count += isInRun ^ wasInRun;
    wasInRun = isInRun;
  }
  edges[count] = length;
  return count;
}

/** About how many tokens the texts have for each character, judged by how they begin. */
export function tokenDensity(texts: string[]) {
  let [edgeCount, characters] = [0, 1];
  for (const text of texts) {
    const length = Math.min(text.length, BLOCK);
    // A text that ends in a word has no edge after it, which is so about half of the time.
    edgeCount += findRuns(text, 0, length) + 0.5;
    characters += length;
  }
  return edgeCount / 2 / characters;
}

/** Turns texts into the numbers of their forms, in one list. */
export class FormReader {
  length = 0;
  #tokens: Uint32Array;
  readonly #table: FormTable;

  constructor(table: FormTable, expectedTokens: number) {
    this.#table = table;
    this.#tokens = new Uint32Array(Math.ceil(expectedTokens * (1 + SPARE / 2)) + LONGEST_BLOCK);
  }

  tokens() {
    const fits = this.#tokens.length <= this.length * (1 + SPARE);
    return this.#tokens[fits ? 'subarray' : 'slice'](0, this.length);
  }

  push(form: number) {
    this.#reserve(1);
    this.#tokens[this.length++] = form;
  }

  read(text: string) {
    for (let from = 0, to; from < text.length; from = to) {
      to = Math.min(text.length, from + BLOCK);
      while (to < text.length && codeOf(text.charCodeAt(to)) !== BOUNDARY) to++;
      this.#reserve(to - from);
      this.length =
        to - from > LONGEST_BLOCK
          ? this.#tokenise(text, from, to, this.length)
          : this.#lookUpRuns(text, from, findRuns(text, from, to - from), this.length);
    }
  }

  #reserve(count: number) {
    if (this.length + count <= this.#tokens.length) return;
    const old = this.#tokens;
    this.#tokens = new Uint32Array((this.length + count) * 2);
    this.#tokens.set(old);
  }

  /** Like `#tokenise`, it takes the list's length and returns the new one. */
  #lookUpRuns(text: string, from: number, edgeCount: number, length: number) {
    const table = this.#table;
    const tokens = this.#tokens;
    for (let edge = 0; edge < edgeCount; edge += 2) {
      const start = edges[edge]!;
      const end = edges[edge + 1]!;
      const known = table.find(codeView, start, end - start);
      if (known >= 0) tokens[length++] = known;
      else length = this.#tokenise(text, from + start, from + end, length);
    }
    return length;
  }

  /** The general way, for a new word and for whatever has no key. */
  #tokenise(text: string, from: number, to: number, length: number) {
    // So that the next run with these characters has their codes.
    for (let at = from; at < to; at++) codeOf(text.charCodeAt(at));
    for (let start = from; start < to;) {
      const end = tokenEnd(text, start);
      if (end > start) this.#tokens[length++] = this.#table.add(normalise(text.slice(start, end)));
      start = Math.max(end, start + 1);
    }
    return length;
  }
}
