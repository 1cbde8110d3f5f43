/** What a value of a lesson may be told besides its setup. */
export interface Subject {
  doc?: string | undefined;
  rival?: string | undefined;
  term?: string | undefined;
}

export type Notation = 'text' | 'number' | 'score' | 'share' | 'gain';

/** All that a lesson can ask the engine for: how each is written, and what it cannot do without. */
export const VOCABULARY = {
  size: { notation: 'number' },
  retrieved: { notation: 'number' },
  negatedInTopTen: { notation: 'number' },
  comparisons: { notation: 'number' },

  title: { notation: 'text' },
  score: { notation: 'score' },
  rank: { notation: 'number' },
  sum: { notation: 'number' },
  clause: { notation: 'score' },
  maxCount: { notation: 'number' },
  swap: { notation: 'number', needs: 'rival' },
  misprintedOr: { notation: 'number' },
  misprintedAnd: { notation: 'number' },

  count: { notation: 'number', needs: 'term' },
  weight: { notation: 'number', needs: 'term' },
  df: { notation: 'number', needs: 'term' },
  idfPart: { notation: 'number', needs: 'term' },
  misprintedIdfPart: { notation: 'number', needs: 'term' },

  relevant: { notation: 'number' },
  found: { notation: 'number' },
  precision: { notation: 'share' },
  recall: { notation: 'share' },

  topics: { notation: 'number' },
  measure: { notation: 'number' },
  baseline: { notation: 'number' },
  gain: { notation: 'gain' },
  gainLow: { notation: 'gain' },
  gainHigh: { notation: 'gain' },
  wins: { notation: 'number' },
  losses: { notation: 'number' },
  beforeFeedback: { notation: 'number' },
  afterFeedback: { notation: 'number' },
} satisfies Record<string, { notation: Notation; needs?: keyof Subject }>;

export type Quantity = keyof typeof VOCABULARY;
