import { checkChoice } from '../checks.ts';
import type { Evaluation } from './evaluate.ts';
import { mean, MEASURES, type Measure } from './measures.ts';
import { gainInterval, NOISE, pValue, relativeGain } from './statistics.ts';

interface Paired {
  value: number;
  baseline: number;
}

export interface Comparison extends Paired {
  /** 0.79 is +79 %. */
  gain: number;
  /** The gain's 95 % confidence interval. A single topic gives none. */
  interval: [low: number, high: number] | undefined;
  pValue: number;
  wins: number;
  losses: number;
  draws: number;
  /** From the largest win to the largest loss. */
  topics: (Paired & { id: string; difference: number })[];
}

type Results = Pick<Evaluation, 'topics'>;

/** A run against a baseline, on the topics that both have. */
export function compareRuns(run: Results, baselineRun: Results, measure: Measure = 'threePoint'): Comparison {
  checkChoice('measure', measure, MEASURES);
  const baselineOf = new Map(baselineRun.topics.map((topic) => [topic.id, topic[measure]]));
  const topics = run.topics.flatMap(({ id, [measure]: value }) => {
    const baseline = baselineOf.get(id);
    return baseline === undefined ? [] : { id, value, baseline, difference: value - baseline };
  });
  if (topics.length === 0) throw new RangeError('The two runs have no topic in common.');

  const values = topics.map(({ value }) => value);
  const baselines = topics.map(({ baseline }) => baseline);
  const differences = topics.map(({ difference }) => difference);
  const wins = differences.filter((difference) => difference > NOISE).length;
  const losses = differences.filter((difference) => difference < -NOISE).length;
  return {
    value: mean(values),
    baseline: mean(baselines),
    gain: relativeGain(mean(values), mean(baselines)),
    interval: topics.length > 1 ? gainInterval(values, baselines) : undefined,
    pValue: pValue(differences),
    wins,
    losses,
    draws: topics.length - wins - losses,
    topics: topics.toSorted((a, b) => b.difference - a.difference),
  };
}

/** The gain once the largest win is left out, which shows how much of it leans on one topic. */
export function withoutLargestWin({ topics: [largest, ...others], wins }: Comparison) {
  if (!largest || wins === 0 || others.length === 0) return undefined;
  const meanOf = (side: keyof Paired) => mean(others.map((topic) => topic[side]));
  return { id: largest.id, gain: relativeGain(meanOf('value'), meanOf('baseline')) };
}
