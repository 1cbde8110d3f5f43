import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { printQuery } from '../../../src/engine/query/print.ts';
import { setKindsOf, setsOf, truthTable } from '../../../src/engine/ranking/sets.ts';
import { documents, queries, queryText } from '../../support/arbitraries.ts';
import { indexTexts, matches } from '../../support/engine.ts';
import { strictly } from '../../support/strict.ts';

const index = indexTexts(['x', 'x', 'x y', 'x y z', 'y z', 'y z', 'y z', 'w']);

test.each([
  ['x', ['terms'], ['x'], 'A'],
  ['x NOT (y OR x)', ['terms', 'clauses'], ['x', 'y'], 'A AND NOT (B OR A)'],
  ['NOT (w x y z)', ['clauses'], ['w', 'x', 'y AND z'], 'NOT (A AND B AND C)'],
  ['(w OR x)^2 NOT (y OR z)', ['clauses'], ['w OR x', 'y OR z'], 'A AND NOT B'],
])('the sets of %s', (query, kinds, names, shape) => {
  const { written } = strictly(index, query);
  expect(setKindsOf(written)).toEqual(kinds);
  const cut = setsOf(written, kinds[0]);
  expect([cut.sets.map(printQuery), printQuery(cut.shape)]).toEqual([names, shape]);
});

test('a truth table has the inputs, the steps, the value and the count of each region', () => {
  const gathered = strictly(index, '(x OR y) AND z');
  const { steps, rows } = truthTable(gathered, setsOf(gathered.written, 'terms'), 3);
  expect(steps.map(printQuery)).toEqual(['A OR B']);
  const lines = rows.map(
    (row) => `${[...row.inputs, ...row.steps, row.matches].map(Number).join('')} ${row.count}`,
  );
  expect(lines).toEqual([
    '00000 1',
    '00100 0',
    '01010 0',
    '01111 3',
    '10010 2',
    '10111 0',
    '11010 1',
    '11111 1',
  ]);
});

test('the regions share out the collection, and the shaded ones hold what search returns', () => {
  fc.assert(
    fc.property(documents, queries(), (list, plain) => {
      const [collection, query] = [indexDocuments(list), queryText(plain)];
      const gathered = strictly(collection, query);
      for (const kind of setKindsOf(gathered.written)) {
        const cut = setsOf(gathered.written, kind);
        const { rows } = truthTable(gathered, cut, 3);
        const total = (test) => rows.filter(test).reduce((sum, { count }) => sum + count, 0);
        expect(rows.length).toBeLessThanOrEqual(8);
        expect(total(() => true)).toBe(list.length);
        expect(total((row) => row.matches)).toBe(matches(collection, query).length);
        cut.sets.forEach((set, i) =>
          expect(total((row) => row.inputs[i])).toBe(matches(collection, printQuery(set)).length),
        );
      }
    }),
  );
});
