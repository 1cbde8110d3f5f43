import { measuresOf } from '../evaluation/measures.ts';
import { upTo } from './dice.ts';
import { isClear, SHARE_TOLERANCE as tolerance, type Draw, type NumberPart } from './question.ts';
import { documentsWhere, scoresOf, scoringWith } from './task.ts';

const DOCUMENTS = 12;
/** None is on a threshold, or next to one. */
const SCORES = upTo(98).flatMap((step) => ([9, 0, 1].includes(step % 10) ? [] : step / 100));
const THRESHOLDS = [0.3, 0.4, 0.5, 0.6, 0.7];

/** Compute precision and recall at a threshold. The query is one term, whose weight is the score. */
export const drawPrecision: Draw = (dice) => {
  const weights = dice.some(SCORES, DOCUMENTS).sort((a, b) => b - a);
  const task = {
    query: 'a',
    scoring: scoringWith({ model: 'pnorm' }),
    rows: weights.map((weight) => [weight]),
  };
  const threshold = dice.one(THRESHOLDS);
  const relevant = dice.some(upTo(DOCUMENTS), dice.between(4, 8)).sort((a, b) => a - b);
  const retrieved = documentsWhere(scoresOf(task), (score) => score >= threshold);
  const found = relevant.filter((document) => retrieved.includes(document));

  // Documents are numbered by rank, and no two tie.
  const ties = relevant.map((rank, i) => ({
    above: rank - 1,
    size: 1,
    relevantAbove: i,
    relevant: 1,
    gain: 1,
  }));
  const { precision, recall } = measuresOf(
    { ties, retrieved: retrieved.length, grades: relevant.map(() => 1) },
    'neutral',
  );
  const ofAll = found.length / DOCUMENTS;
  const parts: NumberPart[] = [
    {
      name: 'precision',
      key: precision,
      tolerance,
      slips: [
        ['recallForPrecision', recall],
        ['wholeCollection', ofAll],
        ['noise', 1 - precision],
      ],
    },
    {
      name: 'recall',
      key: recall,
      tolerance,
      slips: [
        ['precisionForRecall', precision],
        ['wholeCollection', ofAll],
        ['silence', 1 - recall],
      ],
    },
  ];
  // The search does better than chance, but it has both misses and false drops.
  const isLifelike =
    found.length >= 2 &&
    found.length < Math.min(relevant.length, retrieved.length) &&
    found.length * DOCUMENTS > relevant.length * retrieved.length;
  if (!isLifelike || !parts.every(isClear)) return undefined;
  return { type: 'precision', ...task, threshold, relevant, retrieved, found, parts };
};
