import { execFileSync } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, openSync, renameSync } from 'node:fs';
import { resolve } from 'node:path';
import { dataPath, hasData } from './data.ts';

/** The large corpus is made from Debian's dict-gcide, by a script that lies beside the collections. */
export const hasCorpus = hasData && existsSync('/usr/share/dictd/gcide.index');
export const CORPUS_SIZE = '126,236';

export function corpusPath() {
  const path = resolve('corpus.local/gcide.jsonl');
  if (existsSync(path)) return path;
  mkdirSync('corpus.local', { recursive: true });
  const file = openSync(`${path}.part`, 'w');
  execFileSync(process.execPath, [dataPath('../make-corpus.mjs'), 'gcide'], {
    stdio: ['ignore', file, 'inherit'],
  });
  closeSync(file);
  renameSync(`${path}.part`, path);
  return path;
}
