import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildIndex, readFiles } from '../../dist/lib/index.js';

const root = process.env.SOFTBOOL_DATA;
if (!root) {
  console.error('Set SOFTBOOL_DATA to the folder that holds cisi/, adi/, cacm/, cranfield/ and npl/.');
  process.exit(1);
}

/** The first two arguments of `evaluate`, for the collection in the folder of that name. */
export async function load(name, analysis) {
  const folder = join(root, name.toLowerCase());
  const files = readdirSync(folder).map((file) => ({ name: file, bytes: readFileSync(join(folder, file)) }));
  const collection = await readFiles(files);
  return [await buildIndex(collection.documents, analysis), collection];
}

export const percent = (share, digits = 0) =>
  `${share < 0 ? '−' : '+'}${Math.abs(share * 100).toFixed(digits)} %`;

export const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
