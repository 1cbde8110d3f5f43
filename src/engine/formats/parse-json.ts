import { SoftboolError } from '../problems.ts';
import { lineCounter } from './lines.ts';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** As a number, an id of 16 digits or more would be rounded. */
export const quoteLongIds = (text: string) => text.replace(/(id"\s?:\s?)(\d{16,})(?=\s?[,}])/gi, '$1"$2"');

/** Names the line of a mistake where the JavaScript engine tells it, as a position or as a line. */
export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [, position, stated] = /at position (\d+)|at line (\d+)/.exec(String(error)) ?? [];
    const line = position ? lineCounter(text)(Number(position)) : Number(stated);
    throw line
      ? new SoftboolError('jsonBroken', { file, line })
      : new SoftboolError('jsonBrokenNoLine', { file });
  }
}
