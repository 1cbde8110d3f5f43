import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import type { Encoding } from './types.ts';

/** The detector's names for what spreadsheets and editors save. More candidates mislead it on short files. */
const DETECTED = new Map<string, Encoding>([
  ['ascii', 'utf-8'],
  ['utf-8', 'utf-8'],
  ['utf-8-sig', 'utf-8'],
  ['utf-16', 'utf-16'],
  ['utf-16-le', 'utf-16'],
  ['utf-16-be', 'utf-16be'],
  ['cp1252', 'windows-1252'],
  ['cp1251', 'windows-1251'],
]);

/** The whole file is examined, since its first accent may come late. */
export function encodingOf(bytes: Uint8Array): Encoding {
  const includeEncodings = [...DETECTED.keys()];
  const found = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1, compatNames: false });
  return DETECTED.get(found.encoding ?? '') ?? 'utf-8';
}

/** The text, with every line ending in \n, and without the end-of-file mark of DOS or marks of joined files. */
export const decode = (bytes: Uint8Array, encoding: Encoding) =>
  legacyHookDecode(bytes, encoding)
    .replace(/\r\r?\n|\r/g, '\n')
    .replaceAll('\x1a', '')
    .replaceAll('\ufeff', '');
