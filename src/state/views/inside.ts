import { TERM_ORDERS, type TermOrder } from '../../engine/indexing/term-orders.ts';
import { MERGE_ORDERS, type MergeOrder } from '../../engine/ranking/merges.ts';
import { SET_KINDS, type SetKind } from '../../engine/ranking/sets.ts';
import { choice, defined, textUpTo, toParams, withoutDefaults, type Reader, type Take } from '../params.ts';

/** In the order of the story: from a text to the index, and from the index to a result. */
export const SECTIONS = ['text', 'dictionary', 'matrix', 'merging', 'sets', 'forms', 'concepts'] as const;
export type Section = (typeof SECTIONS)[number];

export const CELL_KINDS = ['presence', 'counts', 'weights'] as const;
export const DOCUMENT_ORDERS = ['collection', 'ranking'] as const;
export const SENTENCE_LIMIT = 2000;

/** The names are those of the link. */
export interface InsideSetup {
  section: Section;
  /** Analysed in the place of the selected document. */
  sentence: string | undefined;
  /** The search in the dictionary and the matrix. */
  lookup: string;
  termOrder: TermOrder;
  /** Whose postings are shown. Without one, the query's first term. */
  entry: string | undefined;
  cells: (typeof CELL_KINDS)[number];
  documentOrder: (typeof DOCUMENT_ORDERS)[number];
  mergeOrder: MergeOrder;
  step: number;
  sets: SetKind;
}

export const DEFAULT_INSIDE: InsideSetup = {
  section: 'text',
  sentence: undefined,
  lookup: '',
  termOrder: 'az',
  entry: undefined,
  cells: 'counts',
  documentOrder: 'collection',
  mergeOrder: 'written',
  step: 0,
  sets: 'terms',
};

const shortText = textUpTo(SENTENCE_LIMIT);
const wholeNumber: Reader<number> = (text) => (/^\d{1,12}$/.test(text) ? Number(text) : undefined);

export const readInside = (take: Take): InsideSetup => ({
  ...DEFAULT_INSIDE,
  ...defined({
    section: take('section', choice(SECTIONS)),
    sentence: take('sentence', shortText),
    lookup: take('lookup', shortText),
    termOrder: take('termOrder', choice(TERM_ORDERS)),
    entry: take('entry', String),
    cells: take('cells', choice(CELL_KINDS)),
    documentOrder: take('documentOrder', choice(DOCUMENT_ORDERS)),
    mergeOrder: take('mergeOrder', choice(MERGE_ORDERS)),
    step: take('step', wholeNumber),
    sets: take('sets', choice(SET_KINDS)),
  }),
});

export const writeInside = (setup: InsideSetup) => withoutDefaults(toParams(setup), toParams(DEFAULT_INSIDE));
