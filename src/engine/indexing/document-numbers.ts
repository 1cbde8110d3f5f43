import { recentResultsOf } from '../memo.ts';
import type { Index } from './build-index.ts';

const recentNumbers = recentResultsOf<Map<string, number>>(1);

/** The engine's number for a document's id. */
export const documentNumbers = (index: Index) =>
  recentNumbers(index, '', () => new Map(index.ids.map((id, document) => [id, document])));
