import { readdirSync } from 'node:fs';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { addToCollection } from '../../../src/engine/formats/merge.ts';
import { dataFile, dataPath, hasData } from '../../support/data.ts';
import { noticesOf, read, tarOf } from './support.ts';

const filesOf = (folder) =>
  Object.fromEntries(
    readdirSync(dataPath(folder)).map((name) => [name, dataFile(`${folder}/${name}`).bytes]),
  );
const mapFiles = (files, change) => Object.fromEntries(Object.entries(files).map(change));
const contentOf = ({ documents, topics, judgments }) => ({ documents, topics, judgments });

const PACKINGS = {
  'reverse order': (files) => Object.fromEntries(Object.entries(files).reverse()),
  zip: (files) => ({ 'all.zip': zipSync({ folder: files }, { level: 1 }) }),
  gz: (files) => mapFiles(files, ([name, bytes]) => [`${name}.gz`, gzipSync(bytes, { level: 1 })]),
  'tar.gz': (files) => ({ 'all.tar.gz': gzipSync(tarOf(files), { level: 1 }) }),
};

describe.skipIf(!hasData)('the public collections', () => {
  // Topics and judgments were counted with grep -c.
  describe.each([
    ['adi', 82, 35, 170, []],
    ['cisi', 1460, 112, 3114, []],
    ['cacm', 3204, 64, 796, []],
    ['cranfield', 1400, 225, 1837, ['cranfieldGrades', 'topicsByPosition']],
    ['npl', 11429, 93, 2083, []],
    ['beir', 5000, 50, 3709, []],
  ])('%s', (folder, documents, topics, judgments, notices) => {
    test('loads whole, and every judgment has its topic', async () => {
      const imported = await read(filesOf(folder));
      expect(Object.values(contentOf(imported)).map(({ length }) => length)).toEqual([
        documents,
        topics,
        judgments,
      ]);
      expect(noticesOf(imported)).toEqual(notices);
      expect(imported.language).toBe('en');
      const ids = new Set(imported.topics.map(({ id }) => id));
      expect(imported.judgments.filter(({ topic }) => !ids.has(topic))).toEqual([]);
    });

    test.each(Object.entries(PACKINGS))('is the same in %s', async (_, pack) => {
      const files = filesOf(folder);
      expect(contentOf(await read(pack(files)))).toEqual(contentOf(await read(files)));
    });
  });

  test.each([
    ['cinahl.ris', 'ris', 9],
    ['endnote.ris', 'ris', 10],
    ['eric_ovid.ris', 'ris', 10],
    ['zotero.ris', 'ris', 10],
    ['pubmed.ris', 'medline', 50],
    ['excel.csv', 'table', 10],
    ['scopus.csv', 'table', 10],
  ])('%s is %s with %i records', async (name, format, length) => {
    const { documents, files } = await read({ [name]: dataFile(`references/${name}`).bytes });
    expect(files[0].format).toBe(format);
    expect(documents.filter(({ title }) => title)).toHaveLength(length);
    expect(documents[0].abstract).toMatch(/dinosaur/i);
  });

  test('35 of the CISI topics have a Boolean query beside their request', async () => {
    const { topics } = await read(filesOf('cisi'));
    expect(topics.filter(({ query }) => query)).toHaveLength(35);
    expect(topics[2]).toEqual({
      id: '3',
      text: expect.stringMatching(/^What is information science/),
      query: expect.stringMatching(/^#and \(.*\)$/),
    });
  });

  test('CISI loads under names that say nothing', async () => {
    const { documents, topics, judgments } = await read(
      mapFiles(filesOf('cisi'), ([, bytes], at) => [`file${at}`, bytes]),
    );
    expect([documents.length, topics.length, judgments.length]).toEqual([1460, 112, 3114]);
  });

  test('Cranfield can be added one file at a time, the judgments before the topics', async () => {
    const files = filesOf('cranfield');
    let open = await read({ all: files['cran.all.1400'] });
    for (const name of ['cranqrel', 'cran.qry'])
      open = { ...open, ...addToCollection(open, await read({ [name]: files[name] })) };
    expect(contentOf(open)).toEqual(contentOf(await read(files)));
  });
});
