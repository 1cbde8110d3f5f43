import { cellsOf, isText, ZONES, zoneTexts, type Document } from '../collection.ts';
import { memoised } from '../memo.ts';
import { normaliseLabel } from '../text/normalise.ts';
import { FormReader, tokenDensity } from './form-reader.ts';
import { FormTable } from './form-table.ts';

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

const TEXTS_SAMPLED = 1000;

const textsOf = (document: Document) => (isText(document) ? zoneTexts(document) : []);

function expectedTokens(documents: Document[]) {
  const step = Math.max(16, Math.ceil(documents.length / TEXTS_SAMPLED));
  const sample: string[] = [];
  let characters = 0;
  for (let number = 0; number < documents.length; number++) {
    for (const text of textsOf(documents[number]!)) {
      characters += text.length;
      if (text && number % step === 0) sample.push(text);
    }
  }
  return characters * tokenDensity(sample);
}

export function readStream(documents: Document[], onProgress?: (fraction: number) => void) {
  const table = new FormTable();
  const reader = new FormReader(table, expectedTokens(documents));
  const fieldStarts = new Uint32Array(documents.length * FIELDS + 1);
  const amounts: number[] = [];
  const formOf = memoised((label) => table.add(normaliseLabel(label)));

  function readCells(cells: Record<string, number>) {
    for (const label of Object.keys(cells)) {
      const form = formOf(label);
      const amount = cells[label]!;
      if (amount === 0) continue;
      reader.push(form);
      amounts.push(amount);
    }
  }

  documents.forEach((document, number) => {
    const texts = isText(document) ? zoneTexts(document) : undefined;
    for (let zone = 0; zone < FIELDS; zone++) {
      if (texts) reader.read(texts[zone]!);
      else if (!isText(document) && ZONES[zone] === 'text') readCells(cellsOf(document));
      fieldStarts[number * FIELDS + zone + 1] = reader.length;
    }
    if (number % PROGRESS_EVERY === 0) onProgress?.(number / documents.length);
  });

  const stream: TokenStream = {
    tokens: reader.tokens(),
    fieldStarts,
    amounts: amounts.length > 0 ? new Float64Array(amounts) : undefined,
  };
  return { stream, table };
}
