import type { InputFile } from './types.ts';

const BLOCK = 512;
const decoder = new TextDecoder();

const textAt = (bytes: Uint8Array, start: number, length: number) =>
  decoder.decode(bytes.subarray(start, start + length)).split('\0', 1)[0]!;

/** By the header's checksum, since the archives of the classic collections are older than the "ustar" mark. */
export function isTar(bytes: Uint8Array) {
  if (bytes.length < BLOCK) return false;
  const sum = bytes
    .subarray(0, BLOCK)
    .reduce((total, byte, at) => total + (at >= 148 && at < 156 ? 32 : byte), 0);
  return bytes.subarray(0, 100).includes(0) && sum === parseInt(textAt(bytes, 148, 8), 8);
}

/** The regular files of a POSIX or GNU tar archive, as views of its bytes. Throws if it is cut short. */
export function untar(archive: Uint8Array) {
  const members: InputFile[] = [];
  let longName: string | undefined;
  for (let at = 0; archive[at];) {
    const header = archive.subarray(at, at + BLOCK);
    const size = parseInt(textAt(header, 124, 12), 8);
    const bytes = archive.subarray(at + BLOCK, at + BLOCK + size);
    if (!isTar(header) || bytes.length !== size) throw new Error('Broken tar archive');
    const type = textAt(header, 156, 1);
    const folder = textAt(header, 257, 6) === 'ustar' ? textAt(header, 345, 155) : '';
    const name = longName ?? (folder && `${folder}/`) + textAt(header, 0, 100);
    if (type === '0' || type === '') members.push({ name, bytes });

    // These two kinds of entry hold the name of the next one.
    if (type === 'L') longName = textAt(bytes, 0, size);
    else longName = type === 'x' ? /^\d+ path=(.*)$/m.exec(textAt(bytes, 0, size))?.[1] : undefined;
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
  return members;
}
