import type { Collection } from '../collection.ts';
import { SoftboolError } from '../problems.ts';
import type { Language } from '../text/languages.ts';

/** What the preview offers, by the labels of the Encoding Standard. */
export const ENCODINGS = [
  'utf-8',
  'utf-16',
  'utf-16be',
  'windows-1252',
  'windows-1251',
  'windows-1250',
  'iso-8859-15',
  'koi8-r',
  'ibm866',
  'macintosh',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

export type FormatId =
  | 'text'
  | 'table'
  | 'xlsx'
  | 'json'
  | 'jsonl'
  | 'smart'
  | 'smartBoolean'
  | 'trec'
  | 'qrels'
  | 'ris'
  | 'medline'
  | 'softbool';

export type Split = 'paragraph' | 'line' | 'whole';

export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

/** Positions in a table's headers, from 0. */
export type Columns = Partial<Record<'id' | 'title' | 'abstract' | 'text', number>>;

export interface TableReport {
  as: 'documents' | 'matrix';
  /** One for each column; empty where the column has no heading. */
  headers: string[];
  columns: Columns;
  /** The matrix has its documents in columns. */
  transposed: boolean;
}

export interface FileReport {
  /** Unique in one import. A member of an archive goes by its path inside it. */
  name: string;
  format: FormatId;
  encoding?: Encoding;
  documents: number;
  topics: number;
  judgments: number;
  split?: Split;
  table?: TableReport;
}

/** What the preview can change. `split` reads any text file as plain text, and `as` as a table. */
export interface Choices extends Partial<Omit<TableReport, 'headers'>> {
  encoding?: Encoding;
  split?: Split;
}

export interface ReadOptions {
  /** By the name in each file's report. */
  choices?: ReadonlyMap<string, Choices>;
  onProgress?: (fraction: number) => void;
}

/** Where something was read. An item of a JSON file has no line. */
export interface Place {
  file: string;
  line?: number;
}

export interface Imported extends Collection {
  files: FileReport[];
  /** Proposed from the text, or stated by a Softbool file. */
  language: Language;
  name?: string;
  modelLabelled?: boolean;
  settings?: Record<string, string>;
  /** One for each judgment, when there are no documents to match them to yet. */
  judgmentPlaces?: Place[];
}

/** A failed import, with what was recognised, so that the preview can offer other choices. */
export class ImportError extends SoftboolError {
  readonly files: FileReport[];

  constructor(cause: SoftboolError, files: FileReport[]) {
    super(cause.code, cause.values);
    this.files = files;
  }
}
