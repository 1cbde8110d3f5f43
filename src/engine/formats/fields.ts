import type { TextDocument } from '../collection.ts';
import { tidy } from './lines.ts';

export type Field = keyof TextDocument;

/** Gathers a record whose fields come in pieces: wrapped lines, repeated tags. */
export class Fields {
  readonly #texts = new Map<Field, string>();

  /** Starts one more value of a field, such as another author. */
  add(field: Field, text: string, separator = ' ') {
    const piece = text.trim();
    const earlier = this.#texts.get(field);
    if (piece) this.#texts.set(field, earlier ? earlier + separator + piece : piece);
  }

  toDocument() {
    const document: TextDocument = { id: '' };
    for (const [field, text] of this.#texts) document[field] = tidy(text);
    return document;
  }
}
