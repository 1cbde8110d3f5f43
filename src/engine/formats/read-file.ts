import { decode, encodingOf } from './decode.ts';
import { foreignBytes, foreignText, isBinary } from './foreign.ts';
import { FORMATS } from './formats.ts';
import { lineCounter } from './lines.ts';
import type { Reading } from './reading.ts';
import type { Unpacked } from './unpack.ts';

/** Reads one file in its format. Plain text is handed back, since its split depends on the other files. */
export async function readFile(file: Unpacked, reading: Reading, onProgress: (fraction: number) => void) {
  if (file.failure) throw file.failure;
  const foreign = foreignBytes(file);
  if (foreign) throw reading.error(foreign);

  const encoding = reading.choices.encoding ?? encodingOf(file.bytes);
  const text = decode(file.bytes, encoding);
  const format = reading.choices.split
    ? undefined
    : FORMATS.find((format) => format.recognises(text, file.name));
  reading.applied = { format: format?.id ?? 'text', encoding };
  if (isBinary(text)) throw reading.error('fileIsBinary');
  if (!/\S/.test(text)) throw reading.error('fileIsEmpty');
  const other = format ? undefined : foreignText(text);
  if (other) throw reading.error(other);
  const lines = lineCounter(text)(text.length);
  reading.onLine = (line) => onProgress(line / lines);
  if (!format) return text;
  format.read(text, reading);
  await Promise.resolve();
}
