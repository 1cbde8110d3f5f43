import * as v from 'valibot';
import { isRecord, parseJson } from '../../engine/formats/parse-json.ts';
import { Failure } from '../messages.ts';
import { firstFault, type Fault } from './check.ts';
import { LESSON_LIMITS, LESSON_VERSION, lessonSchema, type Lesson } from './format.ts';

export class FaultyLesson extends Error {
  readonly file: string;
  readonly fault: Fault;

  constructor(file: string, fault: Fault) {
    super(JSON.stringify(fault));
    this.file = file;
    this.fault = fault;
  }
}

const KINDS: Record<string, Fault['reason']> = {
  string: 'needsText',
  non_empty: 'needsText',
  number: 'needsNumber',
  min_value: 'needsNumber',
  boolean: 'needsFlag',
  array: 'needsList',
  record: 'needsObject',
  strict_object: 'needsObject',
  regex: 'needsLanguage',
  min_length: 'tooFew',
  max_length: 'tooMany',
  max_entries: 'tooMany',
  picklist: 'needsOneOf',
  custom: 'needsCells',
};

function faultOf({ path, type, expected, requirement }: v.BaseIssue<unknown>): Fault {
  const keys = (path ?? []).map(({ key }) => (typeof key === 'number' ? key + 1 : String(key)));
  const at = keys.findIndex((key, i) => key === 'steps' && typeof keys[i + 1] === 'number');
  const step = at < 0 ? undefined : Number(keys.splice(at, 2)[1]);
  const isAboutKey = path?.at(-1)?.origin === 'key' && type.endsWith('object');
  return {
    step,
    field: keys.join('.') || 'steps',
    reason: isAboutKey ? (expected === 'never' ? 'unknown' : 'missing') : (KINDS[type] ?? 'invalid'),
    values: {
      limit: Number(requirement),
      names: (expected ?? '').replace(/["()]/g, '').replaceAll(' |', ','),
    },
  };
}

/** `file` names the source in an error. */
export async function lessonFrom(content: unknown, file: string): Promise<Lesson> {
  const version = isRecord(content) ? content.softboolLesson : undefined;
  if (typeof version === 'number' && version > LESSON_VERSION)
    throw new Failure({ key: 'learn.errors.later', values: { file, version, known: LESSON_VERSION } });
  if (version !== LESSON_VERSION) throw new Failure({ key: 'learn.errors.notLesson', values: { file } });
  const { success, output, issues } = v.safeParse(lessonSchema, content);
  // A misspelt field is both unknown and missing, and the first says more.
  const faults = success ? [await firstFault(output)] : issues.map(faultOf);
  const fault = faults.find((each) => each?.reason === 'unknown') ?? faults[0];
  if (fault) throw new FaultyLesson(file, fault);
  return output as Lesson;
}

export function checkSize({ size }: Blob, file: string) {
  if (size > LESSON_LIMITS.bytes)
    throw new Failure({ key: 'learn.errors.tooLarge', values: { file, limit: LESSON_LIMITS.bytes / 1000 } });
}

export const readLesson = async (text: string, file: string) => lessonFrom(parseJson(text, file), file);
