import type { Document, Judgment, Topic } from '../../engine/collection.ts';

export interface Sample {
  language: string;
  documents: Document[];
  topics: Topic[];
  judgments: Judgment[];
  modelLabelled?: boolean;
  /** The first is the one that the sample opens with. */
  examples: { key: string; query: string; options: object }[];
}

/** Links name these ids and quote their scores, so a changed sample needs a new id. */
export const SAMPLES = {
  birds: () => import('./birds.json'),
  corners: () => import('./corners.json'),
  'networks-ru': () => import('./networks-ru.json'),
  'mediterrani-ca': () => import('./mediterrani-ca.json'),
  'moby-dick': () => import('./moby-dick.ts'),
} as Record<string, () => Promise<{ default: Sample }>>;

export const OPENING_SAMPLE = 'birds';
