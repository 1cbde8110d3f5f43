import { recentResults } from '../memo.ts';
import { total } from '../models/arithmetic.ts';
import { interpolator } from './interpolation.ts';
import type { JudgedRanking, Tie, TieRule } from './ties.ts';

// Each measure is its mean over every order of every tie, which for ties of size 1 is the usual formula.

export const MEASURES = [
  'threePoint',
  'map',
  'p10',
  'rPrecision',
  'reciprocalRank',
  'ndcg10',
  'precision',
  'recall',
] as const;
export type Measure = (typeof MEASURES)[number];

/** For one topic, `map` is its average precision. `curve` is interpolated precision at each of RECALL_LEVELS. */
export type Measures = Record<Measure, number> & { curve: number[] };

export const RECALL_LEVELS = Array.from({ length: 11 }, (_, tenths) => tenths / 10);
const THREE_LEVELS = [0.25, 0.5, 0.75];
const TOP = 10;

export const mean = (values: number[]) => total(values) / values.length;

/** How many of a tie's places lie in the first `depth` of the list. */
const placesWithin = ({ above, size }: Tie, depth: number) => Math.max(0, Math.min(size, depth - above));

const relevantWithin = (ties: Tie[], depth: number) =>
  total(ties.map((tie) => (tie.relevant * placesWithin(tie, depth)) / tie.size));

/** The sum of the precisions at a tie's relevant documents. */
function precisionSum({ above, size, relevantAbove, relevant }: Tie) {
  // Given a relevant document at one place, each place before it holds another with this chance.
  const another = size > 1 ? (relevant - 1) / (size - 1) : 0;
  let sum = 0;
  for (let place = 1; place <= size; place++) {
    sum += (relevantAbove + 1 + (place - 1) * another) / (above + place);
  }
  return (sum * relevant) / size;
}

function reciprocalRank({ above, size, relevant }: Tie) {
  let [sum, noneYet] = [0, 1];
  for (let passed = 0; passed <= size - relevant; passed++) {
    const firstHere = (noneYet * relevant) / (size - passed);
    sum += firstHere / (above + passed + 1);
    noneYet -= firstHere;
  }
  return sum;
}

const discount = (above: number) => 1 / Math.log2(above + 2);

function discountedGain(tie: Tie) {
  let discounts = 0;
  for (let i = 0; i < placesWithin(tie, TOP); i++) discounts += discount(tie.above + i);
  return (discounts * tie.gain) / tie.size;
}

function idealGain(grades: number[]) {
  const best = grades.toSorted((a, b) => b - a).slice(0, TOP);
  return total(best.map((grade, above) => grade * discount(above)));
}

/** How many relevant documents reach a level of recall. trec_eval 10 takes the nearest number, even if below. */
const neededFor = (level: number, relevant: number, rule: TieRule) =>
  rule === 'trec' ? Math.round(level * relevant) : Math.ceil(level * relevant - 1e-9);

export function measuresOf({ ties, retrieved, grades }: JudgedRanking, rule: TieRule): Measures {
  const relevant = grades.length;
  const found = relevantWithin(ties, retrieved);
  const interpolatedPrecision = interpolator(ties);
  // With few relevant documents, many levels need the same number of them.
  const known = recentResults<number>(RECALL_LEVELS.length + THREE_LEVELS.length);
  const interpolated = (level: number) => {
    const needed = Math.max(1, neededFor(level, relevant, rule));
    return known(`${needed}`, () => interpolatedPrecision(needed));
  };
  return {
    threePoint: mean(THREE_LEVELS.map(interpolated)),
    map: total(ties.map(precisionSum)) / relevant,
    p10: relevantWithin(ties, TOP) / TOP,
    rPrecision: relevantWithin(ties, relevant) / relevant,
    reciprocalRank: ties[0] ? reciprocalRank(ties[0]) : 0,
    ndcg10: total(ties.map(discountedGain)) / idealGain(grades),
    precision: retrieved > 0 ? found / retrieved : 0,
    recall: found / relevant,
    curve: RECALL_LEVELS.map(interpolated),
  };
}

export function meanMeasures(topics: Measures[]): Measures {
  const means = MEASURES.map((measure) => [measure, mean(topics.map((topic) => topic[measure]))]);
  return {
    ...(Object.fromEntries(means) as Record<Measure, number>),
    curve: RECALL_LEVELS.map((_, level) => mean(topics.map(({ curve }) => curve[level]!))),
  };
}
