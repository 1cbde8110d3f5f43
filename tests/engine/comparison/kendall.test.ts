import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kendallTau } from '../../../src/engine/comparison/kendall.ts';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { gather } from '../../../src/engine/ranking/gather.ts';
import { rank } from '../../../src/engine/ranking/rank.ts';
import { settingsFrom } from '../../../src/engine/ranking/run.ts';
import { search } from '../../../src/engine/search.ts';
import corners from '../../../src/content/samples/corners.json';
import { documents, queries, queryText, scoring, weighting } from '../../support/arbitraries.ts';

const ranked = (index, query, options) => {
  const settings = settingsFrom(options);
  return rank(gather(index, query, settings), settings);
};

/** τ-b by its definition, from what `search` returns. */
function bruteForce(index, query, first, second) {
  const [x, y] = [first, second].map((options) => {
    const scores = new Map(search(index, query, options).hits.map(({ id, score }) => [id, score]));
    return index.ids.map((id) => scores.get(id) ?? -1);
  });
  let [surplus, orderedX, orderedY] = [0, 0, 0];
  for (let i = 0; i < x.length; i++) {
    for (let j = 0; j < i; j++) {
      const [a, b] = [Math.sign(x[i] - x[j]), Math.sign(y[i] - y[j])];
      [surplus, orderedX, orderedY] = [surplus + a * b, orderedX + a * a, orderedY + b * b];
    }
  }
  return orderedX * orderedY > 0 ? surplus / Math.sqrt(orderedX * orderedY) : undefined;
}

test('p = 1 against fuzzy on the corners is 8 / 12', () => {
  // p = 1 gives 0, .5, .5, 1, .6, .5 and orders 12 pairs; fuzzy gives 0, 0, 0, 1, .2, .5 and orders 12.
  // d4 agrees 5 times, d5 over d1, d2, d3 thrice, d6 over d1 once; d5 and d6 disagree.
  const index = indexDocuments(corners.documents);
  const tau = kendallTau(
    ranked(index, 'k1 AND k2', { p: 1 }),
    ranked(index, 'k1 AND k2', { model: 'fuzzy' }),
  );
  expect(tau).toBeCloseTo((9 - 1) / 12, 12);
});

test('a ranking that is one tie has no τ', () => {
  const index = indexDocuments(corners.documents);
  const query = 'k1 AND absent';
  expect(kendallTau(ranked(index, query, { model: 'boolean' }), ranked(index, query, {}))).toBeUndefined();
});

test('it agrees with counting every pair, with shared profiles or not', () => {
  fc.assert(
    fc.property(
      documents,
      queries().map(queryText),
      weighting,
      scoring(),
      scoring(),
      (list, query, weights, a, b) => {
        const index = indexDocuments(list);
        const check = (tau, first, second) => {
          const expected = bruteForce(index, query, first, second);
          if (expected === undefined) expect(tau).toBeUndefined();
          else expect(tau).toBeCloseTo(expected, 12);
        };
        const [first, second] = [a, b].map((each) => ({ ...weights, ...each }));
        check(kendallTau(ranked(index, query, first), ranked(index, query, second)), first, second);

        const sibling = { ...second, model: first.model };
        const gathered = gather(index, query, settingsFrom(first));
        check(
          kendallTau(rank(gathered, settingsFrom(first)), rank(gathered, settingsFrom(sibling))),
          first,
          sibling,
        );
      },
    ),
    { numRuns: 300 },
  );
});
