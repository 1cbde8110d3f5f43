import type { Zone } from '../collection.ts';

export const BM25 = { k: 1.2, b: 0.75 };

/** By document: its largest count and its length. */
export interface Statistics {
  maxF: Float64Array;
  length: Float64Array;
  meanLength: number;
}

export type TfPart = (f: number, document: number, statistics: Statistics) => number;

export const TF_PARTS = {
  binary: () => 1,
  max: (f, d, { maxF }) => f / maxF[d]!,
  relative: (f, d, { length }) => f / length[d]!,
  log: (f, d, { maxF }) => (1 + Math.log(f)) / (1 + Math.log(maxF[d]!)),
  augmented: (f, d, { maxF }) => 0.5 + (0.5 * f) / maxF[d]!,
  bm25: (f, d, { length, meanLength }) =>
    f / (f + BM25.k * (1 - BM25.b + (BM25.b * length[d]!) / meanLength)),
} satisfies Record<string, TfPart>;

export type Tf = keyof typeof TF_PARTS;
export const TFS = Object.keys(TF_PARTS) as Tf[];

export const ZONE_WEIGHT_RANGE = { min: 1, max: 10 };

export interface Weighting {
  tf: Tf;
  idf: boolean;
  zones: Record<Zone, number>;
}

export const DEFAULT_WEIGHTING: Weighting = {
  tf: 'max',
  idf: true,
  zones: { title: 1, abstract: 1, text: 1 },
};

export const weightingKey = ({ tf, idf, zones }: Weighting) =>
  [tf, idf, zones.title, zones.abstract, zones.text].join();
