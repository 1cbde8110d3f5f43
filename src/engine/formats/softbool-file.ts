import * as v from 'valibot';
import type { Document, Judgment, Topic } from '../collection.ts';
import { SoftboolError } from '../problems.ts';
import { LANGUAGES, type Language } from '../text/languages.ts';
import { isRecord, parseJson } from './parse-json.ts';

const VERSION = 1;

export interface SoftboolFile {
  name: string;
  language: Language;
  documents: Document[];
  topics: Topic[];
  judgments: Judgment[];
  /** A language model made the judgments, or some of them. */
  modelLabelled?: boolean;
  /** The parameters of a link. */
  settings: Record<string, string>;
}

/** Valibot's own record drops the keys `__proto__` and `constructor`, which are ordinary terms here. */
const recordOf = <Value>(isValid: (value: unknown) => boolean) =>
  v.custom<Record<string, Value>>((input) => isRecord(input) && Object.values(input).every(isValid));

const id = v.pipe(v.string(), v.nonEmpty());
const text = v.exactOptional(v.string());
const weights = recordOf<number>((weight) => typeof weight === 'number' && weight >= 0 && weight <= 1);
const counts = recordOf<number>((count) => Number.isSafeInteger(count) && Number(count) >= 0);

const weightsRow = v.object({ id, weights });
const countsRow = v.object({ id, counts });
const textDocument = v.object({ id, title: text, abstract: text, text, authors: text, source: text });

export const documentSchema = v.lazy((input) => {
  if (!isRecord(input)) return textDocument;
  return 'weights' in input ? weightsRow : 'counts' in input ? countsRow : textDocument;
});

const fileSchema = v.object({
  name: v.optional(v.string(), ''),
  language: v.optional(v.picklist(LANGUAGES), 'en'),
  documents: v.array(documentSchema),
  topics: v.optional(v.array(v.object({ id, text, query: text })), () => []),
  judgments: v.optional(
    v.array(v.object({ topic: id, document: id, grade: v.pipe(v.number(), v.finite()) })),
    () => [],
  ),
  modelLabelled: v.exactOptional(v.boolean()),
  settings: v.optional(
    recordOf<string>((value) => typeof value === 'string'),
    () => ({}),
  ),
});

export function writeSoftboolFile(content: SoftboolFile) {
  const { name, language, documents, topics, judgments, modelLabelled, settings } = content;
  const head = { softbool: VERSION, name, language };
  return JSON.stringify({ ...head, documents, topics, judgments, modelLabelled, settings });
}

/** `file` names the source in an error. */
export function readSoftboolFile(json: string, file: string): SoftboolFile {
  const content = parseJson(json, file);
  const version = isRecord(content) ? content.softbool : undefined;
  if (typeof version === 'number' && version > VERSION) {
    throw new SoftboolError('softboolLater', { file, version, known: VERSION });
  }
  if (version !== VERSION) throw new SoftboolError('softboolBroken', { file, path: 'softbool' });
  const result = v.safeParse(fileSchema, content, { abortEarly: true });
  if (result.success) return result.output;
  throw new SoftboolError('softboolBroken', { file, path: v.getDotPath(result.issues[0]) ?? '' });
}
