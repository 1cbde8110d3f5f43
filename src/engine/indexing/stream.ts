import { cellsOf, isText, ZONES, type Document } from '../collection.ts';
import { normaliseLabel } from '../text/normalise.ts';
import { formReader } from './form-reader.ts';

/** A field is one zone of one document. */
export const FIELDS = ZONES.length;
export const documentOfField = (field: number) => (field / FIELDS) | 0;

/** Every token of the collection, in order. A token's place here is its position. */
export interface TokenStream {
  /** The surface form at each position. */
  tokens: Uint32Array;
  /** Field f holds the positions from fieldStarts[f] up to fieldStarts[f + 1]. */
  fieldStarts: Uint32Array;
  /** In a matrix a token is a cell, and this is the cell's count or weight. */
  amounts: Float64Array | undefined;
}

const PROGRESS_EVERY = 2048;

export function readStream(documents: Document[], onProgress?: (fraction: number) => void) {
  const formIds = new Map<string, number>();
  const idOfForm = (form: string) => formIds.get(form) ?? formIds.set(form, formIds.size).size - 1;
  const fieldStarts = new Uint32Array(documents.length * FIELDS + 1);
  const amounts: number[] = [];
  let tokens = new Uint32Array(1 << 12);
  let length = 0;

  function push(form: number) {
    if (length === tokens.length) {
      const old = tokens;
      tokens = new Uint32Array(length * 2);
      tokens.set(old);
    }
    tokens[length++] = form;
  }

  const readText = formReader(idOfForm, push);

  documents.forEach((document, number) => {
    ZONES.forEach((zone, offset) => {
      if (isText(document)) readText(document[zone] ?? '');
      else if (zone === 'text') {
        for (const [label, amount] of Object.entries(cellsOf(document))) {
          const form = idOfForm(normaliseLabel(label));
          if (amount === 0) continue;
          push(form);
          amounts.push(amount);
        }
      }
      fieldStarts[number * FIELDS + offset + 1] = length;
    });
    if (number % PROGRESS_EVERY === 0) onProgress?.(number / documents.length);
  });

  const stream: TokenStream = {
    tokens: tokens.slice(0, length),
    fieldStarts,
    amounts: amounts.length > 0 ? Float64Array.from(amounts) : undefined,
  };
  return { stream, formIds };
}
