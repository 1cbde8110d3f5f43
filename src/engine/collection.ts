import type { Notice } from './problems.ts';

export const ZONES = ['title', 'abstract', 'text'] as const;
export type Zone = (typeof ZONES)[number];

export interface TextDocument extends Partial<Record<Zone, string>> {
  id: string;
  /** Shown, never indexed. */
  authors?: string;
  /** Shown, never indexed. */
  source?: string;
}

/** A row of a matrix whose cells are weights from 0 to 1, used as they are. */
export interface WeightsDocument {
  id: string;
  weights: Record<string, number>;
}

/** A row of a matrix whose cells are counts, weighted like the counts of a text. */
export interface CountsDocument {
  id: string;
  counts: Record<string, number>;
}

export type Document = TextDocument | WeightsDocument | CountsDocument;
export type CollectionKind = 'text' | 'weights' | 'counts';

/** An information need: a request in plain language, a Boolean query, or both. */
export interface Topic {
  id: string;
  text?: string;
  query?: string;
}

/** A grade above 0 means relevant, and higher is better. */
export interface Judgment {
  topic: string;
  document: string;
  grade: number;
}

/** A searcher's own verdicts, as document ids. */
export interface Marks {
  relevant: string[];
  notRelevant: string[];
}

export interface Collection {
  documents: Document[];
  topics: Topic[];
  judgments: Judgment[];
  notices: Notice[];
}

export const kindOf = (document: Document): CollectionKind =>
  'weights' in document ? 'weights' : 'counts' in document ? 'counts' : 'text';

export const isText = (document: Document): document is TextDocument => kindOf(document) === 'text';

/** In the order of `ZONES`. Reading each by its own name is several times faster than a loop over the names. */
export const zoneTexts = ({ title, abstract, text }: TextDocument) => [
  title ?? '',
  abstract ?? '',
  text ?? '',
];

export const cellsOf = (document: WeightsDocument | CountsDocument) =>
  'weights' in document ? document.weights : document.counts;
