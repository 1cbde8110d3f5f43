import type { TextDocument, Topic } from '../collection.ts';
import { namesTopics } from './names.ts';
import { parseNumber } from './numbers.ts';
import type { Reading } from './reading.ts';
import type { Role, Roles } from './roles.ts';

const FIELDS = ['title', 'abstract', 'text', 'authors', 'source'] as const;

export type RecordKind = 'documents' | 'topics' | 'judgments';

/** What the rows of a table, or the objects of a JSON file, stand for. */
export function kindOfRecords(roles: Roles, file: string): RecordKind {
  const has = (...names: Role[]) => names.some((name) => roles[name] !== undefined);
  if (has('title', 'abstract')) return 'documents';
  const isJudged = has('topic', 'query') && has('id') && !has('text');
  if (isJudged && (has('grade') || (has('topic') && !has('query')))) return 'judgments';
  const isRequest = has('text') && namesTopics(file);
  return isRequest || (has('query') && (has('id', 'topic') || namesTopics(file))) ? 'topics' : 'documents';
}

/** Adds the record whose fields are the `cells` at the positions in `roles`. False if it is too incomplete. */
export function addRecord(kind: RecordKind, roles: Roles, cells: string[], reading: Reading, line?: number) {
  const cell = (role: Role) => (roles[role] === undefined ? '' : (cells[roles[role]] ?? ''));
  if (kind === 'judgments') {
    const [topic, document] = [cell('topic') || cell('query'), cell('id')];
    const grade = roles.grade === undefined ? 1 : parseNumber(cell('grade') || '?');
    if (!topic || !document || grade === undefined) return false;
    reading.addJudgment({ topic, document, grade }, line);
  } else if (kind === 'topics') {
    const topic: Topic = { id: cell('id') || cell('topic') };
    if (cell('text')) topic.text = cell('text');
    if (cell('query')) topic.query = cell('query');
    if (topic.query && roles.text === undefined && roles.boolean === undefined)
      reading.unsureTopics.push(topic);
    if (!topic.text && !topic.query) return false;
    reading.addTopic(topic, line);
  } else {
    const document: TextDocument = { id: cell('id') };
    for (const field of FIELDS) if (cell(field)) document[field] = cell(field);
    reading.addDocument(document, line);
  }
  return true;
}
