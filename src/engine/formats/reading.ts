import type { Document, Judgment, TextDocument, Topic } from '../collection.ts';
import { type Code, SoftboolError, type Values } from '../problems.ts';
import { LIMITS, tooMany } from './limits.ts';
import type { Notices } from './notices.ts';
import type { Choices, FileReport, FormatId, Imported, Place } from './types.ts';

export interface Format {
  id: FormatId;
  recognises(text: string, name: string): boolean;
  read(text: string, reading: Reading): void;
}

export interface Placed<Item> extends Place {
  item: Item;
}

/** What the files of one import share. */
export interface Tally {
  notices: Notices;
  documents: number;
}

/** What a reader has found in one file. A document with an empty id is numbered later. */
export class Reading {
  documents: Placed<Document>[] = [];
  topics: Placed<Topic>[] = [];
  judgments: Placed<Judgment>[] = [];
  /** Topics whose `query` may turn out to be a request in plain language. */
  readonly unsureTopics: Topic[] = [];
  /** How the file was read, for the preview. Empty until its format is known. */
  applied: Partial<Pick<FileReport, 'format' | 'encoding' | 'split' | 'table'>> = {};
  /** What a Softbool file says of its collection. */
  stated?: Pick<Imported, 'name' | 'language' | 'modelLabelled' | 'settings'>;
  failure?: SoftboolError;
  onLine?: (line: number) => void;
  readonly name: string;
  readonly choices: Choices;
  readonly #tally: Tally;

  constructor(name: string, choices: Choices, tally: Tally) {
    this.name = name;
    this.choices = choices;
    this.#tally = tally;
  }

  addDocument(document: Document, line?: number) {
    if (++this.#tally.documents > LIMITS.documents) throw tooMany('importTooManyDocuments', this.name);
    this.#add(this.documents, document, line);
  }

  addTopic(topic: Topic, line?: number) {
    this.#add(this.topics, topic, line);
  }

  addJudgment(judgment: Judgment, line?: number) {
    this.#add(this.judgments, judgment, line);
  }

  #add<Item>(list: Placed<Item>[], item: Item, line: number | undefined) {
    if (list.length === LIMITS.documents) throw tooMany('importTooManyRows', this.name);
    list.push(line === undefined ? { item, file: this.name } : { item, file: this.name, line });
    if (line !== undefined && list.length % 2048 === 0) this.onLine?.(line);
  }

  /** For a file whose records turn out to be requests. */
  turnDocumentsIntoTopics() {
    for (const { item, line } of this.documents) {
      const { id, title, abstract, text } = item as TextDocument;
      const request = [title, abstract, text].filter(Boolean).join(' ');
      this.addTopic({ id, ...(request && { text: request }) }, line);
    }
    this.documents = [];
  }

  note(code: Code, values: Values = {}) {
    this.#tally.notices.add(code, { file: this.name, ...values });
  }

  error(code: Code, values: Values = {}) {
    return new SoftboolError(code, { file: this.name, ...values });
  }

  /** Leaves the whole file out, and says why. */
  fail(failure: SoftboolError) {
    this.failure = failure;
    this.documents = [];
    this.topics = [];
    this.judgments = [];
    this.#tally.notices.add(failure.code, failure.values);
  }

  get isEmpty() {
    return this.documents.length + this.topics.length + this.judgments.length === 0 && !this.stated;
  }

  /** Nothing for a file in no format of ours. */
  report(): FileReport[] {
    const { name, applied, documents, topics, judgments } = this;
    const counts = { documents: documents.length, topics: topics.length, judgments: judgments.length };
    return applied.format ? [{ name, ...applied, format: applied.format, ...counts }] : [];
  }
}
