import { describe, expect, test } from 'vitest';
import { documentsOf, failureOf, noticesOf, read } from './support.ts';

describe('SMART', () => {
  test('maps its markers, with trailing spaces, repeats and an empty document', async () => {
    const all =
      '.I 1\n.T \nNight\nhunters\n.A\nOne\n.A\nTwo\n.B\n1983\n.W\nOwls.\n.K\nowl\n.N\nx\n.C\n3.7\n.X\n1 5 1\n.W\nMore.\n.I 2\n.T\n.W\n';
    expect(await documentsOf({ all })).toEqual([
      {
        id: '1',
        title: 'Night hunters',
        authors: 'One; Two',
        source: '1983',
        abstract: 'Owls. More.',
        text: 'owl',
      },
      { id: '2' },
    ]);
  });

  test('joins requests and Boolean queries by id', async () => {
    const { topics } = await read({
      'A.BLN': "#default_ct = 3;\n#q1= #and ('owl',\n\t#or ('a', 'b')) ;\n#endcoll;",
      'A.QRY': '.I 01\n.W\nOwls?\n.I 02\n.T\nHawks\n.W\nWhere?',
    });
    expect(topics).toEqual([
      { id: '01', text: 'Owls?', query: "#and ('owl', #or ('a', 'b'))" },
      { id: '02', text: 'Hawks Where?' },
    ]);
  });
});

describe('TREC', () => {
  test('documents may have unclosed and lower-case tags', async () => {
    const docs =
      '<DOC>\n<DOCNO> a </DOCNO><HEADLINE><P>Owls</P></HEADLINE>\n<TEXT>R&amp;D: a <b and c> d</TEXT></DOC>\n<doc><docno>b\nhawk<doc><docno>c<text>fox';
    expect(await documentsOf({ docs })).toEqual([
      { id: 'a', title: 'Owls', text: 'R&D: a <b and c> d' },
      { id: 'b', text: 'hawk' },
      { id: 'c', text: 'fox' },
    ]);
  });

  test('topics lose their labels', async () => {
    const imported = await read({
      a: '<top>\n<num> Number: 301\n<title> Topic: Owls\n<desc> Description:\nAll.\n</top>\n<top><num>2<desc>Description: Hawks',
    });
    expect(imported.topics).toEqual([
      { id: '301', text: 'Owls' },
      { id: '2', text: 'Hawks' },
    ]);
    expect(noticesOf(imported)).toEqual(['topicDetailsLeftOut']);
  });
});

describe('references', () => {
  test('RIS may have a preamble, other tags and continued lines', async () => {
    const imported = await read({
      a: '\ufeffProvider: a library\n\n1.\nTY  - JOUR\nT1  - Owls\nN2  - They hunt\nat night.\nKW  - owl\nKW  - night\nER  -\n2.\nTY  - BOOK\nTI  - Hawks\nT1  - Hawks',
    });
    expect(imported.documents).toEqual([
      { id: '1', title: 'Owls', abstract: 'They hunt at night.', text: 'owl; night' },
      { id: '2', title: 'Hawks' },
    ]);
    expect(noticesOf(imported)).toEqual(['lineOutsideRecord:1']);
  });

  test('MEDLINE is known by its content, and an indented line is never a tag', async () => {
    expect(
      await documentsOf({
        'a.ris': 'PMID- 11\nTI  - Owl\n      DNA - a study\nAB  - Genes.\n\nPMID- 12\nTI  - Hawks',
      }),
    ).toEqual([
      { id: '11', title: 'Owl DNA - a study', abstract: 'Genes.' },
      { id: '12', title: 'Hawks' },
    ]);
  });
});

describe('JSON', () => {
  test.each([
    '[{"id": "<a>", "text": "owl"},\n{"id": 2, "text": "hawk"}]',
    '{"_id": "<a>", "text": "owl"}\n\n{"_id": "2", "title": null, "text": "hawk"}\n',
    '{\n"documents": [\n{"docid": "<a>", "contents": "owl"},\n{"ID": 2, "Body": "hawk"}]}',
    '{"2": {"text": "hawk"}, "<a>": "owl"}',
  ])('reads %j', async (paste) => {
    expect(new Set(await documentsOf({ paste }))).toEqual(
      new Set([
        { id: '<a>', text: 'owl' },
        { id: '2', text: 'hawk' },
      ]),
    );
  });

  test('keeps the good lines, and names the others', async () => {
    const imported = await read({
      'a.jsonl':
        '{"id": 1, "te\n{"id": 12345678901234567891, "weights": {"owl": 1}}\n{"id": 3, "weights": {"owl": 2}}',
    });
    expect(imported.documents).toEqual([{ id: '12345678901234567891', weights: { owl: 1 } }]);
    expect(noticesOf(imported)).toEqual(['jsonLineBroken:1', 'recordUnreadable:3']);
  });

  test('says what is wrong with a file', async () => {
    expect(await failureOf({ 'a.json': '[\n{"id": 1,\n"text": "owl",}]' })).toMatchObject({
      code: 'jsonBroken',
      values: { line: 3 },
    });
    expect((await failureOf({ 'a.json': '[{"colour": "red"}]' })).code).toBe('jsonWithoutRecords');
  });
});

test('an empty JSON record is left out, and the others are read', async () => {
  const imported = await read({ 'a.json': '[{"id": "1", "text": "owl"}, {}]' });
  expect(imported.documents).toEqual([{ id: '1', text: 'owl' }]);
  expect(noticesOf(imported)).toEqual(['recordUnreadableNoLine']);
});
