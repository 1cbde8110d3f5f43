import type { Zone } from '../collection.ts';

export const BM25 = { k: 1.2, b: 0.75 };

type TfPart = (f: number, maxF: number, length: number, meanLength: number) => number;

export const TF_PARTS = {
  binary: () => 1,
  max: (f, maxF) => f / maxF,
  relative: (f, _, length) => f / length,
  log: (f, maxF) => (1 + Math.log(f)) / (1 + Math.log(maxF)),
  augmented: (f, maxF) => 0.5 + (0.5 * f) / maxF,
  bm25: (f, _, length, meanLength) => f / (f + BM25.k * (1 - BM25.b + (BM25.b * length) / meanLength)),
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
