import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const folder = process.env.SOFTBOOL_DATA;

/** The public test collections state no licence, so they live outside the project. */
export const hasData = Boolean(folder);
export const dataPath = (path) => join(folder, path);
export const dataFile = (path) => ({
  name: basename(path),
  bytes: new Uint8Array(readFileSync(dataPath(path))),
});
