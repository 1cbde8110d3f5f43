import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { normalForm } from '../../../src/engine/query/normal-forms.ts';
import { printQuery } from '../../../src/engine/query/print.ts';
import { documents, queries, queryText } from '../../support/arbitraries.ts';
import { errorOf, indexTexts, matches, scoreOf } from '../../support/engine.ts';
import { strictly } from '../../support/strict.ts';

const EMPTY = indexTexts([]);
const formOf = (query, form, index = EMPTY) => normalForm(strictly(index, query).written, form);
const write = (query, form) => printQuery(formOf(query, form).tree);
const pairs = (count) => Array.from({ length: count }, (_, i) => `(a${i} OR b${i})`).join(' AND ');

test.each([
  ['a', 'a', 'a'],
  ['a AND (b OR c)', 'a AND (b OR c)', '(a AND b) OR (a AND c)'],
  ['(a AND b) OR c', '(a OR c) AND (b OR c)', '(a AND b) OR c'],
  ['NOT (a OR b)', 'NOT a AND NOT b', 'NOT a AND NOT b'],
  ['NOT (a AND NOT (b AND c))', '(NOT a OR b) AND (NOT a OR c)', 'NOT a OR (b AND c)'],
  ['(a OR b) OR c', 'a OR b OR c', 'a OR b OR c'],
  ['a OR (a AND b)', 'a', 'a'],
  ['(a NOT b) OR (b NOT a)', '(a OR b) AND (NOT a OR NOT b)', '(a AND NOT b) OR (NOT a AND b)'],
  ['a AND NOT a', 'a AND NOT a', 'a AND NOT a'],
  ['b OR NOT b', 'b OR NOT b', 'b OR NOT b'],
  ['(a^2 OR^3 b)^0.5 AND c^0', 'a OR b', 'a OR b'],
  ['owls AND (owl OR "red fox")', 'owls', 'owls'],
])('%s', (query, cnf, dnf) => {
  expect([write(query, 'cnf'), write(query, 'dnf')]).toEqual([cnf, dnf]);
});

test('the CNF of a DNF leads back to the query', () => {
  expect(write(write('a AND (b OR c)', 'dnf'), 'cnf')).toBe('a AND (b OR c)');
});

test('distributing changes a soft score from 0.793 to 0.737', () => {
  const [weights, query] = [{ a: 1, b: 1 }, 'a AND (b OR c)'];
  expect(scoreOf(weights, query)).toBeCloseTo(1 - (1 - Math.SQRT1_2) / Math.SQRT2, 10);
  expect(scoreOf(weights, write(query, 'dnf'))).toBeCloseTo(Math.sqrt((1 + (1 - Math.SQRT1_2) ** 2) / 2), 10);
});

test('1,024 clauses are allowed, and more are refused before they are built', () => {
  expect(formOf(pairs(10), 'dnf').clauses).toHaveLength(2 ** 10);
  expect(formOf(pairs(250), 'cnf').clauses).toHaveLength(250);
  for (const query of [pairs(11), pairs(250), `(${pairs(10)}) OR z`]) {
    expect(errorOf(() => formOf(query, 'dnf'))).toMatchObject({
      code: 'tooManyClauses',
      values: { limit: 1024 },
    });
  }
});

test('both forms have their shape, and keep the strict result', () => {
  const isLiteral = (node) => (node.operand ?? node).kind === 'term';
  fc.assert(
    fc.property(documents, queries(), fc.constantFrom('cnf', 'dnf'), (list, plain, form) => {
      const [index, query] = [indexDocuments(list), queryText(plain)];
      let result;
      try {
        result = formOf(query, form, index);
      } catch (error) {
        fc.pre(error.code !== 'tooManyClauses');
        throw error;
      }
      const literals = result.clauses.flatMap((clause) =>
        clause.kind === (form === 'cnf' ? 'or' : 'and') ? clause.operands : [clause],
      );
      expect(literals.every(isLiteral)).toBe(true);
      fc.pre(literals.length <= 500);
      expect(matches(index, printQuery(result.tree))).toEqual(matches(index, query));
    }),
    { numRuns: 500 },
  );
});
