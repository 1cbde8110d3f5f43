import { decidingPart } from '../../../engine/comparison/decide.ts';
import { gapAlong, signChanges, type Sweep } from '../../../engine/comparison/swaps.ts';
import { recentResultsOf } from '../../../engine/memo.ts';
import { modelOf } from '../../../engine/models/index.ts';
import { explain } from '../../../engine/ranking/explain.ts';
import type { Gathered } from '../../../engine/ranking/gather.ts';
import { profileOfDocument, rowOf } from '../../../engine/ranking/profiles.ts';
import { documentsBetween, placeOf } from '../../../engine/ranking/rank.ts';
import type { Run } from '../../../engine/ranking/run.ts';
import type { Session } from '../../session.ts';

/** The documents A and B, as far as the user has chosen them, and the run that fills in the rest. */
export interface PairChoice {
  run: Run;
  a: string | undefined;
  b: string | undefined;
}

const NEIGHBOURS = 8;
const OFFERED = 30;
const recentSwaps = recentResultsOf<number[]>(8);

const rowOfDocument = ({ profiles }: Gathered, number: number) =>
  rowOf(profiles, profileOfDocument(profiles, number));

/** A near neighbour that is worth comparing: if possible one that a parameter swaps with the document. */
function rivalOf(session: Session, run: Run, number: number) {
  const [gathered, ranking] = [session.gathered(run), session.ranking(run)];
  const place = placeOf(ranking, number, profileOfDocument(ranking.profiles, number));
  const near = [
    ...documentsBetween(ranking, place + 1, place + 1 + NEIGHBOURS).documents,
    ...documentsBetween(ranking, Math.max(0, place - NEIGHBOURS), place).documents.reverse(),
  ];
  const row = rowOfDocument(gathered, number);
  const swaps = (other: number) =>
    modelOf(run.model).parameters.some(({ name, min, max }) => {
      const gap = gapAlong(gathered.plan, run, name, row, rowOfDocument(gathered, other));
      return gap(min) * gap(max) < 0;
    });
  const { rank } = session.standing(run, number);
  return near.find(swaps) ?? near.find((other) => session.standing(run, other).rank !== rank) ?? near[0];
}

/** A and B by number, as far as the collection has two documents. */
export function chosenPair(session: Session, { run, a, b }: PairChoice) {
  const first = session.selected(run, a);
  if (first === undefined) return [];
  const wanted = session.numberOf(b);
  const second = wanted === undefined || wanted === first ? rivalOf(session, run, first) : wanted;
  return second === undefined ? [first] : [first, second];
}

export const pairIds = (session: Session, choice: PairChoice) =>
  chosenPair(session, choice).map((number) => session.index.ids[number]!);

/** Why one of two documents ranks above the other, and where along each parameter they swap. */
export function pair(session: Session, { choice, sweeps }: { choice: PairChoice; sweeps: Sweep[] }) {
  const { run } = choice;
  const gathered = session.gathered(run);
  const numbers = chosenPair(session, choice);
  const { plan } = gathered;
  if (!plan || numbers.length < 2) return undefined;

  const entry = (number: number) => ({ ...session.label(number), ...session.standing(run, number) });
  const sides = numbers.map((number) => ({
    ...entry(number),
    values: explain(gathered, number, run).values,
  }));
  const [a, b] = numbers.map((number) => rowOfDocument(gathered, number)) as [Float64Array, Float64Array];
  const offered = new Set([...documentsBetween(session.ranking(run), 0, OFFERED).documents, ...numbers]);
  return {
    sides,
    offered: [...offered].map((number) => session.label(number)),
    deciding: decidingPart(plan, run, a, b) ?? decidingPart(plan, run, b, a),
    swaps: sweeps.map(({ name, values }) =>
      recentSwaps(gathered, JSON.stringify([numbers, { ...run, [name]: 'swept' }]), () =>
        signChanges(gapAlong(plan, run, name, a, b), values),
      ),
    ),
  };
}
