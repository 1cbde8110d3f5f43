import { SoftboolError } from '../problems.ts';
import { assemble } from './assemble.ts';
import { proposeLanguage } from './language.ts';
import { LimitError } from './limits.ts';
import { baseName, namesTopics, uniqueNamer } from './names.ts';
import { Notices } from './notices.ts';
import { readPlainText } from './plain-text.ts';
import { readFile } from './read-file.ts';
import { Reading } from './reading.ts';
import { readQueryLines, settleQueries } from './topic-queries.ts';
import { ImportError, type Imported, type InputFile, type ReadOptions } from './types.ts';
import { unpack } from './unpack.ts';

/** What comes with a published collection without being part of it. */
const COMPANION = /read_?me|^licen[cs]e|^copying|^common_words$|^stop_?words|\.info$/i;

function readPlainTexts(texts: Map<Reading, string>, readings: Reading[]) {
  const hasOthers = readings.some(({ documents }) => documents.length > 0);
  for (const [reading, text] of texts) {
    if (hasOthers && !reading.choices.split && COMPANION.test(baseName(reading.name))) {
      reading.applied = {};
      reading.fail(reading.error('fileIsCompanion'));
    } else if (hasOthers && !reading.choices.split && namesTopics(reading.name))
      readQueryLines(text, reading);
    else readPlainText(text, reading, !hasOthers && texts.size === 1);
  }
}

/** One bad file among good ones is only a notice, unless it is a table that was to give the documents. */
function checkSomethingRead(readings: Reading[]) {
  if (readings.some(({ documents }) => documents.length > 0)) return;
  const failed = readings.filter(({ failure }) => failure);
  const table = failed.find(({ applied }) => applied.table);
  if (!table && readings.some(({ isEmpty }) => !isEmpty)) return;
  throw (table ?? failed[0])?.failure ?? new SoftboolError('noFiles');
}

/** Reads documents, topics and judgments from any mix of files and archives. */
export async function readFiles(files: InputFile[], options: ReadOptions = {}): Promise<Imported> {
  if (
    !Array.isArray(files) ||
    !files.every((file) => typeof file?.name === 'string' && ArrayBuffer.isView(file.bytes))
  ) {
    throw new TypeError('The files must be a list of { name, bytes }, where bytes is a Uint8Array.');
  }
  const unpacked = unpack(files);
  const uniqueName = uniqueNamer(new Set(unpacked.map(({ name }) => name)));
  const notices = new Notices();
  const tally = { notices, documents: 0 };
  const readings: Reading[] = [];
  const plainTexts = new Map<Reading, string>();

  const totalBytes = unpacked.reduce((total, { bytes }) => total + bytes.length, 1);
  let [doneBytes, reported] = [0, 0];
  const advance = (bytes: number) => {
    if (bytes / totalBytes >= reported + 0.01) options.onProgress?.((reported = bytes / totalBytes));
  };

  for (const file of unpacked) {
    const name = uniqueName(file.name);
    const reading = new Reading(name, options.choices?.get(name) ?? {}, tally);
    const start = doneBytes;
    advance(start);
    readings.push(reading);
    try {
      const plainText = await readFile(file, reading, (fraction) =>
        advance(start + fraction * file.bytes.length),
      );
      settleQueries(reading);
      if (plainText) plainTexts.set(reading, plainText);
      else if (reading.isEmpty) throw reading.error('fileHasNoRecords');
    } catch (error) {
      if (error instanceof LimitError || !(error instanceof SoftboolError)) throw error;
      reading.fail(error);
    }
    doneBytes += file.bytes.length;
  }
  readPlainTexts(plainTexts, readings);

  const reports = () => readings.flatMap((reading) => reading.report());
  try {
    checkSomethingRead(readings);
    const collection = assemble(readings, notices);
    const stated = readings.find(({ stated }) => stated)?.stated;
    const language = stated?.language ?? proposeLanguage(collection.documents, collection.topics);
    options.onProgress?.(1);
    return { ...collection, ...stated, language, files: reports(), notices: notices.list() };
  } catch (error) {
    throw error instanceof SoftboolError ? new ImportError(error, reports()) : error;
  }
}
