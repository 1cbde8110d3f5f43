import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readFiles, writeCsv, writeQrels, writeTrecRun } from '../../../src/engine/index.ts';
import { addToCollection } from '../../../src/engine/formats/merge.ts';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { judgmentsOf } from './fixtures.ts';

describe('writers', () => {
  it('write a run and its qrels with the same ids', () => {
    const index = indexDocuments([0.25, 0, 0.5].map((x, i) => ({ id: `doc ${i}`, weights: { x } })));
    const collection = {
      topics: [{ id: 'my topic', query: 'x' }],
      judgments: judgmentsOf('my topic', ['doc 0']),
    };
    expect(writeTrecRun(index, collection, { tag: 'p 2' })).toBe(
      'my%20topic Q0 doc%202 1 0.500000000000 p%202\nmy%20topic Q0 doc%200 2 0.250000000000 p%202\n',
    );
    expect(writeQrels(collection.judgments)).toBe('my%20topic 0 doc%200 1\n');
  });

  it('keep different ids apart, each in one field', () => {
    const ids = ['a b', 'a%20b', 'a_b', 'a\tb', 'a\nb', 'a\u00a0b', '', '%'];
    const rows = writeQrels(judgmentsOf('1', ids))
      .trimEnd()
      .split('\n')
      .map((line) => line.split(/\s/));
    expect(rows.map((row) => row.length)).toEqual(ids.map(() => 4));
    expect(new Set(rows.map((row) => row[2])).size).toBe(ids.length);
  });

  it('write qrels that match their collection when they are read back', async () => {
    const id = fc
      .array(fc.constantFrom('a', 'B', '1', ' ', '%', '%20', '#', ',', ';', '\u00a0'), { maxLength: 3 })
      .map((parts) => `d${parts.join('')}`);
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(id, { maxLength: 8 }), async (others) => {
        const ids = [...new Set(['doc 1', 'doc%201', ...others])];
        const judgments = judgmentsOf('topic 1', ids);
        const bytes = new TextEncoder().encode(writeQrels(judgments));
        const open = { documents: ids.map((id) => ({ id })), topics: [{ id: 'topic 1' }], judgments: [] };
        const added = addToCollection(open, await readFiles([{ name: 'own.qrels', bytes }]));
        expect(added).toMatchObject({ judgments, notices: [] });
      }),
    );
  });

  it('keep text that looks like a formula as text, and numbers as numbers', () => {
    expect(
      writeCsv([
        ['=1+1', '+5 %', '-a', '@b', '=x\ny'],
        [-0.5, 'a,"b"', undefined, 'c', 1],
      ]),
    ).toBe(`"'=1+1","'+5 %","'-a","'@b","'=x\ny"\r\n-0.5,"a,""b""",,c,1`);
  });
});
