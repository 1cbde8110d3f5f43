import { add, listMembers } from '../bit-set.ts';
import type { Combine } from '../models/model.ts';
import type { Plan, PlanClause } from './plan.ts';
import type { Held, Scorer } from './profiles.ts';

/** From this many operands on, it is quicker to find those that a document has than to read them all. */
export const WIDE = 24;

/** What a missing term costs an AND depends on its weight, so there they must all have the same. */
export const isWide = ({ kind, operands }: PlanClause) =>
  operands.length >= WIDE &&
  (kind === 'or' || operands.every(({ weight }) => weight === operands[0]!.weight));

/**
 * Gives an operator only the terms that are held, and its other operands. They come in their written order,
 * so the result is that of the whole list to the last bit.
 */
export function heldScorer(operands: Plan[], inner: { at: number; value: Scorer }[], combine: Combine) {
  const placesOf: number[][] = [];
  operands.forEach((operand, at) => operand.kind === 'term' && (placesOf[operand.column] ??= []).push(at));
  const all = new Float64Array(operands.length);
  /** One bit for each operand to give. All zeros between calls. */
  const chosen = new Int32Array(Math.ceil(operands.length / 32));
  const values = new Float64Array(operands.length);
  const places = new Int32Array(operands.length);
  const firstValues: Float64Array[] = [];

  function choose(at: number, value: number) {
    all[at] = value;
    add(chosen, at);
  }

  return (row: Float64Array, held: Held) => {
    for (let i = 0; i < held.count; i++) {
      const own = placesOf[held.columns[i]!];
      if (own) for (let j = 0; j < own.length; j++) choose(own[j]!, row[held.columns[i]!]!);
    }
    for (let i = 0; i < inner.length; i++) choose(inner[i]!.at, inner[i]!.value(row, held));
    const count = listMembers(chosen, places);
    chosen.fill(0);
    for (let i = 0; i < count; i++) values[i] = all[places[i]!]!;
    return combine((firstValues[count] ??= values.subarray(0, count)), places);
  };
}
