import * as v from 'valibot';
import { ZONES } from '../collection.ts';
import { excerpt, wordCount } from './lines.ts';
import { isRecord } from './parse-json.ts';
import type { Reading } from './reading.ts';
import { addRecord, kindOfRecords } from './records.ts';
import { type Roles, rolesOf } from './roles.ts';
import { documentSchema } from './softbool-file.ts';

function textOf(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) return value.filter((item) => typeof item === 'string').join('\n');
  // MongoDB exports an id as { "$oid": "…" }.
  return isRecord(value) && typeof value.$oid === 'string' ? value.$oid : '';
}

/** The wordiest field, in a record that has no field named as its text. */
function unnamedBody(roles: Roles, cells: string[]) {
  if (roles.text !== undefined || roles.abstract !== undefined) return undefined;
  const named = Object.values(roles);
  const words = cells.map((cell, at) => (named.includes(at) ? 0 : wordCount(cell)));
  const most = words.reduce((a, b) => Math.max(a, b), 0);
  return most > 3 ? words.indexOf(most) : undefined;
}

/** Makes a function that adds one JSON value as a document, topic or judgment, and says whether it could. */
export function jsonRecordAdder(reading: Reading) {
  // Most records have the same keys as the one before, which are then not looked up again.
  let shape = { keys: '', roles: {} as Roles, kind: kindOfRecords({}, reading.name) };

  return (value: unknown, line?: number) => {
    const record = typeof value === 'string' ? { text: value } : value;
    if (!isRecord(record)) return false;
    const keys = Object.keys(record);
    const cells = Object.values(record).map(textOf);
    if (keys.join() !== shape.keys) {
      const roles = rolesOf(keys);
      shape = { keys: keys.join(), roles, kind: kindOfRecords(roles, reading.name) };
    }
    const { roles, kind } = shape;
    const body = kind === 'documents' ? unnamedBody(roles, cells) : undefined;
    if (body !== undefined && !record.weights && !record.counts) {
      roles.text = body;
      reading.note('keyGuessed', { key: excerpt(keys[body]!) });
    }

    if ((isRecord(record.weights) || isRecord(record.counts)) && !('text' in roles)) {
      const row = v.safeParse(documentSchema, { ...record, id: '?' });
      if (row.success) reading.addDocument({ ...row.output, id: cells[roles.id ?? -1] ?? '' }, line);
      return row.success;
    }
    if (kind === 'documents' && !ZONES.some((zone) => zone in roles)) return false;
    return addRecord(kind, roles, cells, reading, line);
  };
}
