import { importFiles, test } from './browser.ts';
import { corpusPath, hasCorpus } from './corpus.ts';
import { dataPath, hasData } from './data.ts';

export const CISI_QUERY = 'information AND (science OR definition)';

export async function openCisi(page) {
  test.skip(!hasData, 'SOFTBOOL_DATA is not set');
  await page.goto('');
  await importFiles(page, [dataPath('cisi/CISI.ALL')]);
}

export const needCorpus = () =>
  test.skip(!hasCorpus, 'SOFTBOOL_DATA is not set, or dict-gcide is not installed');

export async function openCorpus(page) {
  needCorpus();
  await page.goto('');
  await importFiles(page, [corpusPath()]);
}
