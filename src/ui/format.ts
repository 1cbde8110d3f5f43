import i18next, { type ParseKeys } from 'i18next';
import type { Notice, Values } from '../engine/problems.ts';

const formats = new Map<string, Intl.NumberFormat>();

const STYLES = { decimal: {}, percent: { style: 'percent' }, ungrouped: { useGrouping: false } } as const;

function format(value: number, least: number, most: number, style: keyof typeof STYLES = 'decimal') {
  const key = `${i18next.language} ${least} ${most} ${style}`;
  if (!formats.has(key)) {
    const options = { minimumFractionDigits: least, maximumFractionDigits: most, ...STYLES[style] };
    formats.set(key, new Intl.NumberFormat(i18next.language, options));
  }
  return formats.get(key)!.format(value);
}

/** With exactly this many decimals, so that a column lines up. */
export const fixed = (value: number, decimals = 3) => format(value, decimals, decimals);

/** With no more decimals than it needs. */
export const short = (value: number, decimals = 4) => format(value, 0, decimals);

export const percent = (share: number, decimals = 0) => format(share, 0, decimals, 'percent');

export const dateAndTime = (time: number | string) =>
  new Date(time).toLocaleString(i18next.language, { dateStyle: 'medium', timeStyle: 'short' });

/** As in "a, b and c". */
export const list = (items: string[]) => new Intl.ListFormat(i18next.language).format(items);

/** Short phrases in a row. Where numbers have a decimal comma, semicolons part them. */
export const series = (parts: (string | false)[]) =>
  parts
    .filter(Boolean)
    .join(parts.some((part) => part && /\d,\d/.test(part)) && short(0.5).includes(',') ? '; ' : ', ');

/** For a field that people edit, or a formula: no separator between thousands. */
export const plain = (value: number, decimals = 4) => format(value, 0, decimals, 'ungrouped');

/** A notice from the engine, or one of the page's own strings, in the user's language. */
export function say(message: Notice | { key: ParseKeys; values?: Values }): string {
  const key = 'code' in message ? `problems.${message.code}` : message.key;
  const values = Object.entries(message.values ?? {}).map(
    ([name, value]) => [name, typeof value === 'object' ? say(value) : value] as const,
  );
  return i18next.t(key as 'problems.cancelled', { replace: Object.fromEntries(values) });
}
