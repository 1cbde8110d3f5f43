/** What all our recharts axes share: exactly the range and the ticks that they are given. */
export const AXIS = { type: 'number', allowDataOverflow: true, interval: 0, tickSize: 4 } as const;

/** For a chart whose style sheet leaves the axes alone. */
export const STYLED_AXIS = {
  ...AXIS,
  tickMargin: 4,
  stroke: 'var(--line-strong)',
  tick: { fill: 'var(--muted)' },
} as const;
