import { jsonRecordAdder } from './json-records.ts';
import { headOf } from './lines.ts';
import { extensionOf } from './names.ts';
import { isRecord, parseJson, quoteLongIds } from './parse-json.ts';
import type { Format } from './reading.ts';
import { hasRole } from './roles.ts';

const isList = (value: unknown) => Array.isArray(value) && value.some((item) => isRecord(item));

/** The records are a list, lists inside a wrapping object, one record, or the values of an object by id. */
function recordsOf(content: unknown): unknown[] {
  if (Array.isArray(content)) return content;
  if (!isRecord(content)) return [];
  const entries = Object.entries(content);
  const isOne = entries.some(([key, value]) => typeof value === 'string' && hasRole(key, 'text', 'abstract'));
  const lists = entries.filter(
    ([key, value]) => isList(value) || (Array.isArray(value) && hasRole(key, 'id')),
  );
  if (isOne) return [content];
  if (lists.length > 0) return lists.flatMap(([, list]) => list);
  if (entries.some(([key, value]) => typeof value === 'string' && hasRole(key, 'title'))) return [content];
  return entries.map(([id, value]) =>
    isRecord(value) ? { id, ...value } : typeof value === 'string' && { id, text: value },
  );
}

export const json: Format = {
  id: 'json',
  recognises: (text, name) =>
    (extensionOf(name) === 'json'
      ? /^\s*[[{/]/
      : /^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:|^\s*\[\s*"[^"\n]*"\s*,/
    ).test(headOf(text)),

  read(text, reading) {
    const add = jsonRecordAdder(reading);
    for (const [at, record] of recordsOf(parseJson(quoteLongIds(text), reading.name)).entries()) {
      if (!add(record)) reading.note('recordUnreadableNoLine', { position: at + 1 });
    }
    if (reading.isEmpty) throw reading.error('jsonWithoutRecords');
  },
};
