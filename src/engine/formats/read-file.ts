import { decode, encodingOf } from './decode.ts';
import { foreignBytes, foreignOfOurs, foreignText, isBinary } from './foreign.ts';
import { FORMATS } from './formats.ts';
import { lineCounter, tidy } from './lines.ts';
import type { Reading } from './reading.ts';
import { delimited } from './table/delimited.ts';
import { readXlsx } from './table/xlsx.ts';
import type { Unpacked } from './unpack.ts';

const LOST = /\ufffd/;
/** A few words are too little to tell the Windows encodings apart, but a wrong one shows: "rнo", "ñîâà". */
const MISREAD = /[a-z][а-я]|[а-я][a-z]|[à-öø-ÿ]{3}/i;

/** Data copied from a chat or a README comes as a Markdown code block. Its lines keep their numbers. */
function unfenced(text: string) {
  const opening = /^\s*```\w*[ \t]*$/m.exec(text.slice(0, 80));
  const end = opening?.index === 0 ? text.indexOf('```', opening[0].length) : -1;
  return end < 0 || text.slice(end + 3).trim() ? text : text.slice(0, end).replace(/```\w*/, '');
}

/** Nothing for plain text. */
function formatOf(text: string, reading: Reading) {
  const { name, choices } = reading;
  if (choices.split) return undefined;
  if (choices.as) return delimited;
  const ours = foreignOfOurs(text);
  if (ours) throw reading.error(ours);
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
  if (file.workbook) {
    reading.applied.format = 'xlsx';
    await readXlsx(file.workbook, reading);
    return;
  }

  const encoding = (reading.applied.encoding = reading.choices.encoding ?? encodingOf(file.bytes));
  const text = unfenced(decode(file.bytes, encoding));
  if (isBinary(text)) {
    // A wrong choice of encoding can be taken back only while the preview still lists the file.
    if (reading.choices.encoding) reading.applied.format = 'text';
    throw reading.error('fileIsBinary');
  }
  if (!/\S/.test(text)) throw reading.error('fileIsEmpty');
  const format = formatOf(text, reading);
  reading.applied.format = format?.id ?? 'text';

  const lineAt = lineCounter(text);
  const garbled = text.search(encoding.startsWith('windows') ? MISREAD : LOST);
  if (garbled >= 0) {
    reading.note('textGarbled', {
      line: lineAt(garbled),
      text: tidy(text.slice(Math.max(garbled - 8, 0), garbled + 12)),
      encoding,
    });
  }
  const lines = lineAt(text.length);
  reading.onLine = (line) => onProgress(line / lines);
  if (!format) return text;
  format.read(text, reading);
}
