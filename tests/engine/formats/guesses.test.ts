import { expect, test } from 'vitest';
import { readFiles } from '../../../src/engine/formats/read-files.ts';
import { noticesOf, read } from './support.ts';

const documents = { 'd.csv': 'id,text\n1,an owl\n2,a fox\n' };

test.each(['owl not fox', 'owl & fox', 'owl -fox', 'сова И НЕ лиса', 'gat I NO gos', 'title:owl', 'librar*'])(
  'a list of queries with %s in it is Boolean throughout',
  async (query) => {
    const { topics } = await read({ 'topics.csv': `id,query\n1,${query}\n2,hawk\n` });
    expect(topics).toEqual([
      { id: '1', query },
      { id: '2', query: 'hawk' },
    ]);
  },
);

test('sentences are requests, unless their heading says Boolean', async () => {
  const rows = '1,where do owls and hawks nest\n2,OWLS AND THEIR PREY\n';
  expect((await read({ 'topics.csv': `id,query\n${rows}` })).topics[1]).toEqual({
    id: '2',
    text: 'OWLS AND THEIR PREY',
  });
  expect((await read({ 'topics.csv': `id,Boolean query\n${rows}` })).topics[1]).toHaveProperty('query');
});

test('a text file named for queries has a topic to a line', async () => {
  const collection = await read({ ...documents, 'queries.txt': '1 owl AND fox\n2 hawk\n' });
  expect(collection.topics).toEqual([
    { id: '1', query: 'owl AND fox' },
    { id: '2', query: 'hawk' },
  ]);
  expect(noticesOf(collection)).toEqual(['takenAsQueryLines']);
});

test('judgments may name the document first', async () => {
  const { judgments } = await read({ ...documents, 'qrels.csv': 'document,topic,grade\n2,1,1\n1,1,0\n' });
  expect(judgments).toContainEqual({ topic: '1', document: '2', grade: 1 });
});

test('a column taken for ids gets a notice', async () => {
  expect(noticesOf(await read({ 'm.csv': 'owl,fox,hawk\n1,0,2\n2,1,0\n3,1,1\n' }))).toEqual([
    'columnTakenAsIds',
  ]);
});

test('the wordiest field of a JSON record is its text, with a notice', async () => {
  const collection = await read({
    'films.json': '[{"id":"a","title":"Owl","plot":"hunts at night in the forest"}]',
  });
  expect([collection.documents[0].text, ...noticesOf(collection)]).toEqual([
    'hunts at night in the forest',
    'keyGuessed',
  ]);
});

test.each([[{}], [['a.txt']], [[{ name: 'a.txt', bytes: 'owl' }]]])(
  '%j is refused with the shape that is wanted',
  (files) => expect(readFiles(files)).rejects.toThrow(/list of { name, bytes }/),
);

test('queries may stand before their ids', async () => {
  const { topics } = await read({ 'topics.csv': 'query,id\nowl AND fox,1\nhawk,2\nelk,3\n' });
  expect(topics[0]).toEqual({ id: '1', query: 'owl AND fox' });
});
