import { editMessages } from './editing/messages.ts';
import { evaluationMessages } from './evaluation/messages.ts';
import { formatMessages } from './formats/messages.ts';
import { indexMessages } from './indexing/messages.ts';
import { queryMessages } from './query/messages.ts';
import { rankingMessages } from './ranking/messages.ts';

const workMessages = {
  cancelled: 'Cancelled.',
  workerCrashed: 'The search engine stopped unexpectedly, perhaps for lack of memory.',
  unexpected: 'Softbool met a fault of its own: {{detail}}',
};

/** The English for every code. The screen translates from the code and its values instead. */
export const MESSAGES = {
  ...queryMessages,
  ...indexMessages,
  ...rankingMessages,
  ...formatMessages,
  ...editMessages,
  ...workMessages,
  ...evaluationMessages,
};

export type Code = keyof typeof MESSAGES;
/** A notice among them is the cause of this one. */
export type Values = Record<string, string | number | Notice>;

/** Offsets into a text; the end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Notice {
  code: Code;
  values: Values;
  message: string;
  span?: Span;
}

export function notice(code: Code, values: Values = {}, span?: Span): Notice {
  const message = MESSAGES[code].replace(/{{(\w+)(, number)?}}/g, (_, name: string, isGrouped: unknown) => {
    const value = values[name];
    if (typeof value === 'object') return value.message;
    return isGrouped ? Number(value).toLocaleString('en') : String(value);
  });
  return { code, values, message, ...(span && { span }) };
}

/** Bad input, with its cause. */
export class SoftboolError extends Error {
  override readonly name = 'SoftboolError';
  readonly code: Code;
  readonly values: Values;
  readonly span: Span | undefined;

  constructor(code: Code, values: Values = {}, span?: Span) {
    super(notice(code, values).message);
    this.code = code;
    this.values = values;
    this.span = span;
  }

  /** As plain data, which survives the trip out of a worker. */
  toNotice() {
    return notice(this.code, this.values, this.span);
  }
}
