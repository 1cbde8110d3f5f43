import i18next, { type ParseKeys } from 'i18next';
import type { Notice, Values } from '../engine/problems.ts';

const STYLES = {
  fixed: (decimals: number) => ({ minimumFractionDigits: decimals }),
  short: () => ({}),
  percent: () => ({ style: 'percent' as const }),
  plain: () => ({ useGrouping: false }),
};

const formats = new Map<string, Partial<Record<keyof typeof STYLES, Intl.NumberFormat[]>>>();

function format(value: number, decimals: number, style: keyof typeof STYLES) {
  const { language } = i18next;
  if (!formats.has(language)) formats.set(language, {});
  const byDecimals = (formats.get(language)![style] ??= []);
  byDecimals[decimals] ??= new Intl.NumberFormat(language, {
    maximumFractionDigits: decimals,
    ...STYLES[style](decimals),
  });
  return byDecimals[decimals].format(value);
}

/** With exactly this many decimals, so that a column lines up. */
export const fixed = (value: number, decimals = 3) => format(value, decimals, 'fixed');

/** With no more decimals than it needs. */
export const short = (value: number, decimals = 4) => format(value, decimals, 'short');

export const percent = (share: number, decimals = 0) => format(share, decimals, 'percent');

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
export const plain = (value: number, decimals = 4) => format(value, decimals, 'plain');

/** A notice from the engine, or one of the page's own strings, in the user's language. */
export function say(message: Notice | { key: ParseKeys; values?: Values }): string {
  const key = 'code' in message ? `problems.${message.code}` : message.key;
  const values = Object.entries(message.values ?? {}).map(
    ([name, value]) => [name, typeof value === 'object' ? say(value) : value] as const,
  );
  return i18next.t(key as 'problems.cancelled', { replace: Object.fromEntries(values) });
}
