import { expect, test } from 'vitest';
import { addToCollection } from '../../../src/engine/formats/merge.ts';
import { noticesOf, read } from './support.ts';

const OPEN = { 'docs.csv': 'id,text\n7,owl\n8,hawk', 'topics.csv': 'id,text,query\n1,Owls?,owl\n2,Hawks?,' };
const judged = (topic, document, grade) => ({ topic, document, grade });

test.each([
  ['TREC', '1 0 7 2\n1 Q0 8 -2', [2, 0]],
  ['BEIR', 'query-id\tcorpus-id\tscore\n1\t7\t2\n1\t8\t0', [2, 0]],
  ['CISI', '  1   7\t0\t0.000000\r\n  1   8\t0\t0.000000', [1, 1]],
  ['CACM', '01 0007  0 0\n01 0008  0 0', [1, 1]],
  ['Cranfield', '1 7 2 \n1 8 -1', [3, 0]],
  ['a spreadsheet', 'Topic;Document;Relevance\n1;7;3\n1;8;1', [3, 1]],
  [
    'JSON Lines',
    '{"query_id": 1, "doc_id": 7, "relevance": 1}\n{"query_id": 1, "doc_id": 8, "relevance": 0}',
    [1, 0],
  ],
])('judgments are read as in %s', async (_, paste, [first, second]) => {
  expect((await read({ paste, ...OPEN })).judgments).toEqual([
    judged('1', '7', first),
    judged('1', '8', second),
  ]);
});

test('judgments that count topics by position get the topics’ ids', async () => {
  const { judgments } = await read({
    'a.qry': '.I 001\n.W\nOwls\n.I 004\n.W\nHawks',
    qrels: '1 0 7 1\n2 0 8 1',
  });
  expect(judgments).toEqual([judged('001', '7', 1), judged('004', '8', 1)]);
});

test('007 and 7 can be two documents', async () => {
  const { judgments } = await read({ 'a.csv': 'id,text\n007,owl\n7,hawk', qrels: '1 0 007 1\n1 0 7 2' });
  expect(judgments).toEqual([judged('1', '007', 1), judged('1', '7', 2)]);
});

test('every judgment that does not fit is reported with its line', async () => {
  const imported = await read({ ...OPEN, qrels: '1 0 7 1\nbroken\n1 0 99 1\n5 0 8 1\n1 0 7 2' });
  expect(imported.judgments).toEqual([judged('1', '7', 2), judged('5', '8', 1)]);
  expect(noticesOf(imported)).toEqual([
    'brokenJudgment:2',
    'judgedDocumentUnknown:3',
    'judgedTopicUnknown:4',
    'judgedTwice:5',
  ]);
});

test('repeated notices are capped, and the rest counted', async () => {
  const qrels = Array.from({ length: 25 }, (_, at) => `1 0 x${at} 1`).join('\n');
  const { notices } = await read({ ...OPEN, qrels });
  expect(notices.slice(10)).toMatchObject([{ code: 'moreNotices', values: { more: 15 } }]);
});

test('two topics with one id are both kept', async () => {
  const { topics } = await read({ 'topics.csv': 'id,text\n1,Owls\n1,Hawks\n1,Foxes' });
  expect(topics.map(({ id }) => id)).toEqual(['1', '1 (2)', '1 (3)']);
});

test('topics and judgments can be added to an open collection', async () => {
  const open = await read({ ...OPEN, qrels: '1 0 7 1' });
  const added = addToCollection(
    open,
    await read({ 'a.bln': "#q1= 'fox';\n#q2= 'hawk';", qrels: '02 0 008 1\n1 0 7 1\n1 0 99 1' }),
  );
  expect(added.topics).toEqual([
    { id: '1', text: 'Owls?', query: "'fox'" },
    { id: '2', text: 'Hawks?', query: "'hawk'" },
  ]);
  expect(added.judgments).toEqual([judged('1', '7', 1), judged('2', '8', 1)]);
  expect(noticesOf(added)).toEqual(['topicReplaced', 'judgedDocumentUnknown:3']);
});
