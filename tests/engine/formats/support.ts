import { readFileSync } from 'node:fs';
import { readFiles } from '../../../src/engine/formats/read-files.ts';

export const bytesOf = (content) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);

export const fixture = (name) =>
  bytesOf(readFileSync(new URL(`../../fixtures/formats/${name}`, import.meta.url)));

/** Reads files given as { name: text or bytes }, with choices given as { name: choices }. */
export const read = (files, choices = {}) =>
  readFiles(
    Object.entries(files).map(([name, content]) => ({ name, bytes: bytesOf(content) })),
    { choices: new Map(Object.entries(choices)) },
  );

export const documentsOf = async (files, choices?) => (await read(files, choices)).documents;

export const failureOf = (files, choices?) =>
  read(files, choices).then(
    () => Promise.reject(new Error('The files were read.')),
    (error) => error,
  );

/** Each notice as its code and, where it has one, its line. */
export const noticesOf = ({ notices }) =>
  notices.map(({ code, values }) => (values.line ? `${code}:${values.line}` : code));

export function tarOf(files, type = '0') {
  const entries = Object.entries(files).flatMap(([name, content]) => {
    const bytes = bytesOf(content);
    const header = Buffer.alloc(512);
    header.write(name);
    header.write(bytes.length.toString(8).padStart(11, '0'), 124);
    header.write(`        ${type}`, 148);
    header.write(
      `${header
        .reduce((sum, byte) => sum + byte, 0)
        .toString(8)
        .padStart(6, '0')}\0`,
      148,
    );
    return [header, bytes, Buffer.alloc(-bytes.length & 511)];
  });
  return bytesOf(Buffer.concat(entries));
}
