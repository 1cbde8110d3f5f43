import type { WeightsDocument } from '../collection.ts';
import { indexDocuments } from '../indexing/build-index.ts';
import { once, recentResults } from '../memo.ts';
import { modelOf, type ParameterName } from '../models/index.ts';
import { gather, type Gathered } from '../ranking/gather.ts';
import { profileOfDocument, rowOf, scoreProfiles } from '../ranking/profiles.ts';
import { DEFAULT_SETTINGS, type Scoring } from '../ranking/run.ts';
import { queryScorer } from '../ranking/score.ts';
import { documentOf, lawsOf, swapCases, type Case, type Law, type Relation, type Side } from './laws.ts';
import { gapAlong, signChanges } from './swaps.ts';

export type Property = keyof ReturnType<typeof lawsOf> | 'steady';

export interface CounterExample extends Case {
  scores: [number, number];
  /** For a pair that a parameter swaps: which, and where. */
  swap?: { name: ParameterName; value: number };
}

export type Verdict = 'holds' | 'moot' | CounterExample;

/** Two ways to one number may round apart in the last place. */
const NOISE = 1e-9;
const MEETS: Record<Relation, (gap: number) => boolean> = {
  equal: (gap) => Math.abs(gap) < NOISE,
  unequal: (gap) => gap !== 0,
  above: (gap) => gap > 0,
  atLeast: (gap) => gap > -NOISE,
  atMost: (gap) => gap < NOISE,
};

/** Every case's documents as one small collection, so that a model is tried just as a search would run it. */
const testbed = once(() => {
  const laws: Record<string, Law> = lawsOf();
  const swaps = swapCases();
  const sides = [
    ...Object.values(laws).flatMap(({ cases, classic }) => cases.concat(classic ?? [])),
    ...swaps,
  ]
    .flatMap(({ left, right }) => [left, right])
    .filter((side) => typeof side !== 'number');
  const documents: WeightsDocument[] = [];
  const known = recentResults<number>(Infinity);
  const add = ({ weights }: Side) =>
    known(weights.join(), () => documents.push(documentOf(weights.join(), weights)) - 1);
  const numbers = new Map(sides.map((side) => [side, add(side)]));
  return {
    laws,
    swaps,
    numbers,
    index: indexDocuments(documents),
    gathered: recentResults<Gathered>(Infinity),
  };
});

/** Runs a model on every law. A law holds if no case refutes it. */
export function verdictsOf(scoring: Scoring) {
  const { laws, swaps, numbers, index, gathered } = testbed();
  const { kind, reads, parameters } = modelOf(scoring.model);
  const run = { ...DEFAULT_SETTINGS, ...scoring };
  const tried = new Map<string, Gathered & { scores: Float64Array }>();

  function trial(side: Side) {
    const { query } = side;
    if (!tried.has(query)) {
      const found = gathered([kind, reads, query].join(), () => gather(index, query, run));
      tried.set(query, { ...found, scores: scoreProfiles(found.profiles, queryScorer(found.plan, run)) });
    }
    const { plan, profiles, scores } = tried.get(query)!;
    const profile = profileOfDocument(profiles, numbers.get(side)!);
    return { plan, score: scores[profile]!, row: () => rowOf(profiles, profile) };
  }
  const scoreOf = (side: Side | number) => (typeof side === 'number' ? side : trial(side).score);
  const fails = ({ left, relation, right }: Case) => !MEETS[relation](scoreOf(left) - scoreOf(right));
  const worked = (each: Case): CounterExample => ({
    ...each,
    scores: [scoreOf(each.left), scoreOf(each.right)],
  });

  function judge({ cases, classic, structural }: Law): Verdict {
    if (structural && kind === 'terms') return 'moot';
    const found = cases.find(fails);
    return found ? worked(classic && fails(classic) ? classic : found) : 'holds';
  }

  function steadiness(): Verdict {
    for (const each of swaps) {
      const [left, right] = [trial(each.left), trial(each.right as Side)];
      for (const { name, min, max } of parameters) {
        const [value] = signChanges(gapAlong(left.plan, run, name, left.row(), right.row()), [min, max]);
        if (value !== undefined) return { ...worked(each), swap: { name, value } };
      }
    }
    return parameters.length > 0 ? 'holds' : 'moot';
  }

  const verdicts = Object.entries(laws).map(([name, law]) => [name, judge(law)]);
  return { ...Object.fromEntries(verdicts), steady: steadiness() } as Record<Property, Verdict>;
}
