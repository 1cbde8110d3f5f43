import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexDocuments } from '../../src/engine/indexing/build-index.ts';
import { DEFAULT_SETTINGS } from '../../src/engine/ranking/run.ts';
import { search } from '../../src/engine/search.ts';
import { plots } from '../../src/worker/questions/plots.ts';
import { Session } from '../../src/worker/session.ts';
import { documents, queries, queryText, scoring, weighting } from '../support/arbitraries.ts';

const threshold = fc.record({ threshold: fc.constantFrom(0, 0.1, 0.3123) });
const query = fc.record({ query: queries().map(queryText) });
const view = fc.record({
  node: fc.constantFrom(undefined, '0', '1'),
  axes: fc.constantFrom(undefined, [1, 0], [0, 2], [1, 'rest']),
  zoom: fc.boolean(),
});
const changes = fc.array(fc.tuple(fc.oneof(threshold, scoring(), weighting, query), view), { maxLength: 5 });

test('what a session keeps from earlier runs changes no answer', () => {
  fc.assert(
    fc.property(
      documents,
      fc.tuple(threshold, scoring(), weighting, query),
      changes,
      (list, first, steps) => {
        const index = indexDocuments(list);
        const open = () => new Session({ documents: list, topics: [], judgments: [] }, index);
        const session = open();
        let run = Object.assign({}, ...first);
        for (const [change, looked] of steps) {
          run = { ...run, ...change };
          const { query: text, ...options } = run;
          expect(session.ranking(run).total).toBe(search(index, text, options).total);
          expect(plots(session, { run, ...looked })).toEqual(plots(open(), { run, ...looked }));
        }
      },
    ),
  );
});

test('the two plots differ where an axis groups the rest', () => {
  const list = [{ id: 'a', weights: { x: 0.5, y: 0.2, z: 0.9 } }];
  const session = new Session({ documents: list, topics: [], judgments: [] }, indexDocuments(list));
  const run = { ...DEFAULT_SETTINGS, model: 'fuzzy', query: 'x OR y OR z' };
  expect(plots(session, { run }).plotted.figures.map(({ dots }) => dots.y)).toEqual([[0.9], [0.2]]);
});
