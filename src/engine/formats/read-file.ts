import { decode, encodingOf } from './decode.ts';
import { foreignBytes, foreignText, isBinary } from './foreign.ts';
import { FORMATS } from './formats.ts';
import { lineCounter } from './lines.ts';
import type { Reading } from './reading.ts';
import { delimited } from './table/delimited.ts';
import { readXlsx } from './table/xlsx.ts';
import type { Unpacked } from './unpack.ts';

/** Nothing for plain text. */
function formatOf(text: string, reading: Reading) {
  const { name, choices } = reading;
  if (choices.split) return undefined;
  if (choices.as) return delimited;
  const format = FORMATS.find((format) => format.recognises(text, name));
  const foreign = format ? undefined : foreignText(text);
  if (foreign) throw reading.error(foreign);
  return format ?? (delimited.recognises(text, name) ? delimited : undefined);
}

/** Reads one file in its format. Plain text is handed back, since its split depends on the other files. */
export async function readFile(file: Unpacked, reading: Reading, onProgress: (fraction: number) => void) {
  if (file.failure) throw file.failure;
  const foreign = foreignBytes(file);
  if (foreign) throw reading.error(foreign);
  if (file.isWorkbook) {
    reading.applied.format = 'xlsx';
    await readXlsx(file.bytes, reading);
    return;
  }

  const encoding = (reading.applied.encoding = reading.choices.encoding ?? encodingOf(file.bytes));
  const text = decode(file.bytes, encoding);
  if (isBinary(text)) {
    // A wrong choice of encoding can be taken back only while the preview still lists the file.
    if (reading.choices.encoding) reading.applied.format = 'text';
    throw reading.error('fileIsBinary');
  }
  if (!/\S/.test(text)) throw reading.error('fileIsEmpty');
  const format = formatOf(text, reading);
  reading.applied.format = format?.id ?? 'text';

  const lineAt = lineCounter(text);
  const lost = text.indexOf('\ufffd');
  if (lost >= 0) reading.note('charactersLost', { line: lineAt(lost), encoding });
  if (!format) return text;
  const lines = lineAt(text.length);
  reading.onLine = (line) => onProgress(line / lines);
  format.read(text, reading);
}
