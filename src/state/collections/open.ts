import { create } from 'zustand';
import type { Engine } from '../../worker/engine.ts';
import type { Summary } from '../../worker/session.ts';
import type { Message } from '../messages.ts';
import type { Params } from '../params.ts';
import type { Source } from '../setup.ts';

export interface Example {
  /** The key of its caption among the sample's strings. */
  key: string;
  params: Params;
}

/** A collection that has been found, but not yet indexed. */
export interface Found {
  name: string;
  /** A Softbool file. */
  file: Blob;
  /** A sample's id, under which its strings are filed. */
  sample?: string;
  examples?: Example[];
  /** Its record in this browser, if it is the user's own. Any other collection is copied when it is edited. */
  own?: { id: string; revision: number };
}

export interface OpenCollection extends Found {
  /** Stays the same through edits, and changes with the collection. */
  key: number;
  source: Source;
  summary: Summary;
  engine: Engine;
}

/** Why the collection that a link names is not on screen. */
export type Obstacle =
  { reason: 'missing' | 'needsDownload' | 'needsConsent' } | { reason: 'failed'; message: Message };

export interface Work {
  step: 'downloading' | 'reading' | 'indexing';
  fraction: number;
  cancel: () => void;
}

export const useCollection = create<{
  open: OpenCollection | undefined;
  obstacle: Obstacle | undefined;
  work: Work | undefined;
}>(() => ({ open: undefined, obstacle: undefined, work: undefined }));

/** For panels, which exist only while a collection is open. */
export const useSummary = () => useCollection(({ open }) => open!.summary);

export function updateOpen(change: Partial<OpenCollection>) {
  useCollection.setState(({ open }) => ({ open: open && { ...open, ...change } }));
}
