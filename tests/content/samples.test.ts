import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import birds from '../../src/content/samples/birds.json';
import { buildIndex, search } from '../../src/engine/index.ts';

const samples = Object.values(
  import.meta.glob('../../src/content/samples/*.json', { eager: true, import: 'default' }),
);

/** Slides link to these scores, so a changed sample needs a new id. */
const FROZEN = {
  birds: '504d0a4bd8d7',
  corners: '585c846766bf',
  'mediterrani-ca': 'e9168b986aaf',
  'networks-ru': '0fc9f87311be',
};

describe.each(samples)('$id', ({ id, documents, language, examples, topics, judgments }) => {
  test('is frozen', () => {
    expect(createHash('sha256').update(JSON.stringify(documents)).digest('hex').slice(0, 12)).toBe(
      FROZEN[id],
    );
  });

  test('every example and topic retrieves something, with no unknown word', async () => {
    const index = await buildIndex(documents, { language });
    for (const { query } of [...examples, ...topics]) {
      const { total, notices } = search(index, query);
      expect([query, total > 0, notices]).toEqual([query, true, []]);
    }
    expect(judgments.filter(({ document }) => !index.ids.includes(document))).toEqual([]);
  });
});

describe('the opening example', async () => {
  const index = await buildIndex(birds.documents);
  const { query, options } = birds.examples[0];
  const scores = (text, more = {}) =>
    new Map(search(index, text, { ...options, ...more }).hits.map((hit) => [hit.id, hit.score]));

  test('fills all four quadrants', () => {
    const [x, y] = [scores('owl OR hawk'), scores('forest')];
    const quadrants = [...scores(query).keys()].map((id) => `${x.get(id) > 0.5} ${y.get(id) > 0.5}`);
    expect(new Set(quadrants).size).toBe(4);
  });

  test('has at least three swaps in the top ten between p = 1 and 5', () => {
    const [before, after] = [1, 5].map((p) => [...scores(query, { p, limit: 10 }).keys()]);
    const both = before.filter((id) => after.includes(id));
    const swaps = both.flatMap((a, i) =>
      both.slice(i + 1).filter((b) => after.indexOf(b) < after.indexOf(a)),
    );
    expect(swaps.length).toBeGreaterThanOrEqual(3);
  });
});
