import { execFileSync } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, openSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = process.env.SOFTBOOL_DATA;

/** The large corpus is made from Debian's dict-gcide, by a script that lies beside the collections. */
export const hasCorpus = Boolean(folder) && existsSync('/usr/share/dictd/gcide.index');

export function corpusPath() {
  const path = resolve('corpus.local/gcide.jsonl');
  if (existsSync(path)) return path;
  mkdirSync('corpus.local', { recursive: true });
  const file = openSync(`${path}.part`, 'w');
  execFileSync(process.execPath, [join(folder, '../make-corpus.mjs'), 'gcide'], {
    stdio: ['ignore', file, 'inherit'],
  });
  closeSync(file);
  renameSync(`${path}.part`, path);
  return path;
}
