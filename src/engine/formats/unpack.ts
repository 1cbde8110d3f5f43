import { Gunzip, unzipSync } from 'fflate';
import { SoftboolError } from '../problems.ts';
import { foreignPackage, signatureOf } from './foreign.ts';
import { LIMITS, tooLarge } from './limits.ts';
import { isTar, untar } from './tar.ts';
import type { InputFile } from './types.ts';

export interface Unpacked extends InputFile {
  /** The parts of an .xlsx file, which is a zip archive. */
  workbook?: Record<string, Uint8Array>;
  failure?: SoftboolError;
}

const MAX_DEPTH = 4;
/** Deflate expands at most 1,032 times, so one chunk overshoots the limit by 17 MB at most. */
const CHUNK = 16_384;
/** What operating systems, editors and Git leave beside people's files. */
const CLUTTER =
  /(^|\/)(__MACOSX\/|\.git\/|\.git(ignore|attributes|keep)$|\._|~\$|\.~lock\.|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
const byName = new Intl.Collator('en', { numeric: true });

type Spend = (bytes: number) => void;

function gunzip({ name, bytes }: InputFile, spend: Spend): InputFile {
  const chunks: Uint8Array[] = [];
  const stream = new Gunzip((chunk) => {
    spend(chunk.length);
    chunks.push(chunk);
  });
  for (let at = 0; at < bytes.length; at += CHUNK)
    stream.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
  const joined = new Uint8Array(chunks.reduce((total, { length }) => total + length, 0));
  chunks.reduce((at, chunk) => (joined.set(chunk, at), at + chunk.length), 0);
  return { name: name.replace(/\.gz$/i, ''), bytes: joined };
}

function unzip({ name, bytes }: InputFile, spend: Spend): Unpacked[] {
  // The directory states every size, so too large an archive is refused before any of it is inflated.
  const paths: string[] = [];
  unzipSync(bytes, {
    filter(member) {
      paths.push(member.name);
      spend(Math.max(member.size, member.originalSize));
      return false;
    },
  });
  const foreign = foreignPackage(name, paths);
  if (foreign) throw new SoftboolError(foreign, { file: name });
  const members = unzipSync(bytes);
  if (paths.includes('xl/workbook.xml')) return [{ name, bytes, workbook: members }];
  return Object.entries(members).map(([name, bytes]) => ({ name, bytes }));
}

function openerOf(bytes: Uint8Array) {
  const signature = signatureOf(bytes);
  if (signature.startsWith('1f8b')) return (file: InputFile, spend: Spend) => [gunzip(file, spend)];
  if (/^504b(0304|0506)/.test(signature)) return unzip;
  return isTar(bytes)
    ? (file: InputFile, spend: Spend) => (spend(file.bytes.length), untar(file.bytes))
    : undefined;
}

/** Replaces each archive with the files in it, keeping the total within the limit. */
export function unpack(files: InputFile[]): Unpacked[] {
  let total = 0;
  const spenderFor = (name: string) => (bytes: number) => {
    if ((total += bytes) > LIMITS.bytes) throw tooLarge(name);
  };

  function open(file: Unpacked, spend: Spend, depth: number): Unpacked[] {
    if (file.name.endsWith('/') || CLUTTER.test(file.name)) return [];
    const opener = file.workbook ? undefined : openerOf(file.bytes);
    if (!opener) return [file];
    const failed = (code: 'archiveBroken' | 'archiveTooDeep') => [
      { ...file, failure: new SoftboolError(code, { file: file.name }) },
    ];
    if (depth === MAX_DEPTH) return failed('archiveTooDeep');
    let members: Unpacked[];
    try {
      spend(-file.bytes.length);
      members = opener(file, spend);
    } catch (failure) {
      if (total > LIMITS.bytes) throw failure;
      return failure instanceof SoftboolError ? [{ ...file, failure }] : failed('archiveBroken');
    }
    return members
      .map((member) => ({ ...member, name: member.name.replaceAll('\\', '/').replace(/^\.\//, '') }))
      .sort((a, b) => byName.compare(a.name, b.name))
      .flatMap((member) => open(member, spend, depth + 1));
  }

  for (const { name, bytes } of files) spenderFor(name)(bytes.length);
  return files.flatMap(({ name, bytes }) => open({ name, bytes }, spenderFor(name), 0));
}
