import { total } from '../../engine/models/arithmetic.ts';
import { withinUnit } from '../../engine/ranking/score.ts';

// The curves' axis is the slider's: its stops are evenly spaced, which leaves room for p = ∞.

/** A value's place on the axis, from 0 to 1. The step to ∞ is even in 1/p. */
export function shareOf(stops: number[], value: number) {
  const above = stops.findIndex((stop) => stop >= value);
  if (above <= 0) return above === 0 ? 0 : 1;
  const [low, high] = [stops[above - 1]!, stops[above]!];
  const within = high === Infinity ? 1 - low / value : (value - low) / (high - low);
  return (above - 1 + within) / (stops.length - 1);
}

export const stopAt = (stops: number[], share: number) =>
  stops[Math.round(withinUnit(share) * (stops.length - 1))]!;

/** Moves labels apart until they are `gap` from one another, in their order and within the bounds. */
export function spread(wanted: number[], gap: number, low: number, high: number) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a]! - wanted[b]!);
  const places = [...wanted];
  order.reduce((least, i) => (places[i] = Math.max(least, places[i]!)) + gap, low);
  order.reduceRight((most, i) => (places[i] = Math.min(most, places[i]!)) - gap, high);
  return places;
}

const SLANT = 2;

/** Spreads each step of a rank over a few stops, so that two lines that swap make an X. The ends stay. */
export const slanted = (ranks: number[]) =>
  ranks.map((_, i) => {
    const reach = Math.min(SLANT, i, ranks.length - 1 - i);
    return total(ranks.slice(i - reach, i + reach + 1)) / (2 * reach + 1);
  });
