import {
  cellsOf,
  isText,
  kindOf,
  ZONES,
  zoneTexts,
  type CountsDocument,
  type Document,
  type TextDocument,
  type WeightsDocument,
} from '../collection.ts';
import { LIMITS } from '../formats/limits.ts';
import { memoised } from '../memo.ts';
import { SoftboolError } from '../problems.ts';
import { normaliseLabel } from '../text/normalise.ts';

const CONTENT = [...ZONES, 'weights', 'counts'];

/** A number stays one, so that the page can write it in the local way. */
const quoted = (value: unknown) => (typeof value === 'number' ? value : String(value));

function checkCells(document: WeightsDocument | CountsDocument, labelOf: (term: string) => string) {
  const { id } = document;
  const kind = kindOf(document);
  const cells = cellsOf(document);
  if (typeof cells !== 'object' || cells === null || Symbol.iterator in cells)
    throw new SoftboolError('cellsNotObject', { id });
  const labels = new Set<string>();
  for (const term of Object.keys(cells)) {
    const value = cells[term]!;
    if (kind === 'weights' && !(typeof value === 'number' && value >= 0 && value <= 1)) {
      throw new SoftboolError('weightOutOfRange', { id, term, value: quoted(value) });
    }
    if (kind === 'counts' && !(Number.isSafeInteger(value) && value >= 0)) {
      throw new SoftboolError('countNotWhole', { id, term, value: quoted(value) });
    }
    const label = labelOf(term);
    if (labels.has(label)) throw new SoftboolError('repeatedLabel', { id, term });
    labels.add(label);
  }
}

function checkZones(document: TextDocument, id: string) {
  const zone = zoneTexts(document).findIndex((text) => typeof text !== 'string');
  if (zone >= 0) throw new SoftboolError('zoneNotText', { id, zone: ZONES[zone]! });
}

/** As 10 follows 9. */
const follows = (id: string, before: string) =>
  id.length === before.length ? id > before : id.length > before.length;

function checkDistinct(ids: string[]) {
  // Most collections number their documents in order, which is quicker to see.
  if (ids.every((id, i) => i === 0 || follows(id, ids[i - 1]!))) return;
  const seen = new Set<string>();
  const id = ids.find((each, i) => seen.add(each).size === i);
  if (id !== undefined) throw new SoftboolError('repeatedDocumentId', { id });
}

/** The documents' ids. Scripts pass documents in from anywhere, so the types alone cannot be trusted. */
export function checkDocuments(documents: Document[]) {
  if (!Array.isArray(documents)) throw new SoftboolError('notDocuments');
  if (documents.length > LIMITS.documents)
    throw new SoftboolError('pastDocumentLimit', { limit: LIMITS.documents });
  // Text under another name would give an index that is silently empty.
  const other = Object.keys(documents[0] ?? {}).find((key) => !['id', 'authors', 'source'].includes(key));
  const hasContent = (each: Document) => CONTENT.some((key) => key in Object(each));
  if (other !== undefined && !documents.some(hasContent)) throw new SoftboolError('noZones', { key: other });
  const labelOf = memoised(normaliseLabel);
  const ids = documents.map((document, number) => {
    if (typeof document?.id !== 'string' && typeof document?.id !== 'number') {
      throw new SoftboolError('missingId', { position: number + 1 });
    }
    const id = String(document.id);
    if (kindOf(document) !== kindOf(documents[0]!)) throw new SoftboolError('mixedKinds', { id });
    if (isText(document)) checkZones(document, id);
    else checkCells(document, labelOf);
    return id;
  });
  checkDistinct(ids);
  return ids;
}
