import { create } from 'zustand';
import type { Marks } from '../engine/collection.ts';
import type { Path } from '../engine/query/tree.ts';
import type { AxisChoice } from '../engine/ranking/plane.ts';
import { DEFAULT_SETTINGS, type Run } from '../engine/ranking/run.ts';
import type { Analysis } from '../engine/text/languages.ts';
import { DEFAULT_SURROUNDINGS, type Surroundings } from './surroundings.ts';
import { DEFAULT_COMPARE, type CompareSetup } from './views/compare.ts';
import { DEFAULT_EVALUATE, type EvaluateSetup } from './views/evaluate.ts';
import { DEFAULT_INSIDE, type InsideSetup } from './views/inside.ts';

export const VIEWS = ['explore', 'compare', 'index', 'evaluate', 'learn'] as const;
export type View = (typeof VIEWS)[number];

/** How a link points at its collection. With none of these it means the opening sample. */
export interface Source {
  collection?: string;
  /** Only for telling someone who lacks the collection which one is meant. */
  name?: string;
  data?: string;
  url?: string;
}

/** All that a link holds. */
export interface Setup extends Surroundings {
  view: View;
  source: Source;
  /** Only what differs from the collection's own analysis. */
  analysis: Partial<Analysis>;
  run: Run;
  pin: Run | undefined;
  /** The selected document's id. Without one, the leading document is shown. */
  doc: string | undefined;
  node: Path | undefined;
  axes: [number, AxisChoice] | undefined;
  zoom: boolean;
  /** The topic whose judgments are marked. */
  topic: string | undefined;
  marks: Marks;
  compare: CompareSetup;
  /** The Index view, which looks inside the engine. */
  inside: InsideSetup;
  evaluate: EvaluateSetup;
}

export const DEFAULT_SETUP: Setup = {
  view: 'explore',
  source: {},
  analysis: {},
  run: { query: '', ...DEFAULT_SETTINGS },
  pin: undefined,
  doc: undefined,
  node: undefined,
  axes: undefined,
  zoom: true,
  topic: undefined,
  marks: { relevant: [], notRelevant: [] },
  compare: DEFAULT_COMPARE,
  inside: DEFAULT_INSIDE,
  evaluate: DEFAULT_EVALUATE,
  ...DEFAULT_SURROUNDINGS,
};

export const useSetup = create<Setup>(() => DEFAULT_SETUP);

export const setSetup = (change: Partial<Setup>) => useSetup.setState(change);
export const setRun = (change: Partial<Run>) =>
  useSetup.setState(({ run }) => ({ run: { ...run, ...change } }));

/** A new query may have another shape, so the selections within the old one go. */
export const replaceQuery = (query: string) =>
  useSetup.setState(({ run }) => ({ run: { ...run, query }, node: undefined, axes: undefined }));

export const selectNode = (node: Path | undefined) => setSetup({ node, axes: undefined });
