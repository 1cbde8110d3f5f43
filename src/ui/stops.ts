// A slider moves between stops, so every position is a round number and every arrow key makes a step.

export const evenStops = (from: number, to: number, step: number) =>
  Array.from({ length: Math.round((to - from) / step) + 1 }, (_, i) => Number((from + i * step).toFixed(6)));

/** From 1 to ∞, with about half of the room for 1 to 5, where most of the change happens. */
export const STOPS_TO_INFINITY = [
  ...evenStops(1, 2, 0.02),
  ...evenStops(2.05, 3, 0.05),
  ...evenStops(3.1, 5, 0.1),
  ...evenStops(5.2, 10, 0.2),
  ...evenStops(10.5, 20, 0.5),
  ...evenStops(22, 50, 2),
  ...evenStops(55, 100, 5),
  ...[120, 150, 200, 300, 500, 1000, Infinity],
];

export const stopsOf = ({ min, max }: { min: number; max: number }) =>
  max === Infinity ? STOPS_TO_INFINITY : evenStops(min, max, 0.01);

export function nearestStop(stops: number[], value: number) {
  const above = stops.findIndex((stop) => stop >= value);
  if (above <= 0) return above === 0 ? 0 : stops.length - 1;
  return value === stops[above] || stops[above]! - value < value - stops[above - 1]! ? above : above - 1;
}
