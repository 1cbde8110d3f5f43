import CATALOGUE from '../../content/catalogue.json';
import { OPENING_SAMPLE, SAMPLES } from '../../content/samples/index.ts';
import { stemOf } from '../../engine/formats/names.ts';
import type { Language } from '../../engine/text/languages.ts';
import type { NamedFile } from '../../worker/service.ts';
import { toParams } from '../params.ts';
import { Failure, tell } from '../messages.ts';
import type { Source } from '../setup.ts';
import { addressOf, download, isThisSite } from './download.ts';
import { fileOf } from './file-of.ts';
import type { Found, Obstacle } from './open.ts';
import { unpack } from './packed.ts';
import { findSaved, save } from './store.ts';
import { valueOf, type Task } from './task.ts';

export const classicOf = (id: string | undefined) => CATALOGUE.find((classic) => classic.id === id);

async function findSample(id: string): Promise<Found> {
  const { examples, language, ...content } = (await SAMPLES[id]!()).default;
  return {
    name: id,
    sample: id,
    file: fileOf({ ...content, name: id, language: language as Language }),
    examples: examples.map(({ key, query, options }) => ({
      key,
      params: toParams({ q: query, ...options }),
    })),
  };
}

/** Reads files with no preview. */
async function readWhole(files: NamedFile[], task: Task, name?: string) {
  const read = await task.engine.call((service) => service.read(files, new Map(), task.progress('reading')));
  if (read.problem) throw new Failure(read.problem);
  const { preview } = read;
  if (!preview.kind) throw new Failure({ key: 'collections.noDocuments' });
  const chosen = { name: name ?? (preview.name || stemOf(files[0]!.name)), language: preview.language };
  const file = valueOf(await task.engine.call((service) => service.importedFile(chosen)));
  return { name: chosen.name, file, size: preview.counts.documents, notices: preview.notices };
}

async function checksumOf(file: Blob) {
  const [{ sha256 }, { bytesToHex }] = await Promise.all([
    import('@noble/hashes/sha2.js'),
    import('@noble/hashes/utils.js'),
  ]);
  return bytesToHex(sha256(new Uint8Array(await file.arrayBuffer())));
}

async function downloadClassic({ id, name, files }: (typeof CATALOGUE)[number], task: Task) {
  const report = task.progress('downloading');
  const values = { name, files: files.map((file) => file.name).join(', ') };
  const fetched = [];
  for (const [i, expected] of files.entries()) {
    const { file } = await download(new URL(expected.url), task.signal, (part) =>
      report((i + part) / files.length),
    ).catch(() => {
      throw new Failure({ key: 'collections.classicFailed', values });
    });
    if ((await checksumOf(file)) !== expected.sha256)
      throw new Failure({ key: 'collections.classicChanged', values });
    fetched.push({ name: expected.name, file });
  }
  const { file, size } = await readWhole(fetched, task, name);
  if (!(await findSaved(id))) await save({ id, name, file, size, revision: 0 });
  return { name, file };
}

async function findAtAddress(url: URL, task: Task) {
  const { name, file, notices } = await readWhole(
    [await download(url, task.signal, task.progress('downloading'))],
    task,
  );
  notices.forEach(tell);
  return { name, file };
}

/** The collection that a link names. Nothing is fetched from another site without `consent`. */
export async function find(source: Source, task: Task, consent: boolean): Promise<Found | Obstacle> {
  if (source.data !== undefined) return { name: '', file: await unpack(source.data) };
  if (source.url !== undefined) {
    const url = addressOf(source.url);
    return consent || isThisSite(url) ? findAtAddress(url, task) : { reason: 'needsConsent' };
  }
  const id = source.collection ?? OPENING_SAMPLE;
  if (Object.hasOwn(SAMPLES, id)) return findSample(id);
  const [classic, saved] = [classicOf(id), await findSaved(id)];
  if (saved)
    return { name: saved.name, file: saved.file, ...(!classic && { own: { id, revision: saved.revision } }) };
  if (!classic) return { reason: 'missing' };
  return consent ? downloadClassic(classic, task) : { reason: 'needsDownload' };
}
