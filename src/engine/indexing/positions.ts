import { ZONES } from '../collection.ts';
import type { Index } from './build-index.ts';
import { occurrences, type Matcher } from './matching.ts';
import { FIELDS } from './stream.ts';

/** Where a term stands in each zone of a document that has any tokens, counted from 1 within the zone. */
export function positionsIn(index: Index, matcher: Matcher, document: number) {
  const { fieldStarts } = index.stream;
  return ZONES.flatMap((zone, offset) => {
    const field = document * FIELDS + offset;
    const first = fieldStarts[field]!;
    const length = fieldStarts[field + 1]! - first;
    const positions = occurrences(index, matcher, field).map((position) => position - first + 1);
    return length > 0 ? { zone, length, positions } : [];
  });
}
