import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { search } from '../../../src/engine/search.ts';
import {
  documents,
  parameters,
  plainTerm,
  queries,
  queryText,
  unit,
  weighting,
  WORDS,
} from '../../support/arbitraries.ts';
import { scoreOf } from '../../support/engine.ts';

const operands = fc.array(unit, { minLength: 2, maxLength: 6 });
const operator = fc.constantFrom('AND', 'OR');

const apply = (op, values, options) =>
  scoreOf(
    Object.fromEntries(values.map((value, i) => [`k${i}`, value])),
    values.map((_, i) => `k${i}`).join(` ${op} `),
    options,
  );

describe.each(['fuzzy', 'waller-kraft', 'paice', 'pnorm', 'infinite-one'])('%s', (model) => {
  const holds = (check) =>
    fc.assert(
      fc.property(
        operator,
        operands,
        parameters,
        unit,
        (op, d, o, x) => void check(op, d, { ...o, model }, x),
      ),
    );

  test('is symmetric', () =>
    holds((op, d, o) => expect(apply(op, [...d.slice(1), d[0]], o)).toBeCloseTo(apply(op, d, o), 11)));

  test('is monotone', () =>
    holds((op, d, o, x) =>
      expect(apply(op, d.with(0, Math.max(x, d[0])), o)).toBeGreaterThanOrEqual(apply(op, d, o)),
    ));

  test('is idempotent', () => holds((op, d, o, x) => expect(apply(op, d.fill(x), o)).toBe(x)));

  test('lies between min and max', () =>
    holds((op, d, o) => {
      expect(apply(op, d, o)).toBeGreaterThanOrEqual(Math.min(...d));
      expect(apply(op, d, o)).toBeLessThanOrEqual(Math.max(...d));
    }));

  test('obeys De Morgan with mirrored parameters', () =>
    holds((_, d, o) => {
      const mirrored = { ...o, gammaOr: 1 - o.gammaAnd, rOr: o.rAnd };
      expect(1 - apply('AND', d, o)).toBeCloseTo(
        apply(
          'OR',
          d.map((value) => 1 - value),
          mirrored,
        ),
        11,
      );
    }));
});

test('at p = 1 AND is OR, and both are the sum of weights', () => {
  fc.assert(
    fc.property(operator, operands, (op, d) => {
      expect(apply(op, d, { p: 1 })).toBeCloseTo(apply('OR', d, { model: 'sum' }), 11);
    }),
  );
});

test('with two operands Paice and infinite-one are cases of Waller-Kraft', () => {
  fc.assert(
    fc.property(fc.tuple(unit, unit), unit, (d, x) => {
      const wallerKraft = (gammaOr) => apply('OR', d, { model: 'waller-kraft', gammaOr });
      expect(apply('OR', d, { model: 'paice', rOr: x })).toBeCloseTo(wallerKraft(1 / (1 + x)), 11);
      expect(apply('OR', d, { model: 'infinite-one', gamma: x })).toBeCloseTo(wallerKraft((1 + x) / 2), 11);
    }),
  );
});

test('p = ∞ is fuzzy, and fuzzy on binary weights without idf is strict Boolean', () => {
  const unweighted = queries({ term: plainTerm, weights: fc.constant(1), ownP: fc.constant(undefined) }).map(
    queryText,
  );
  fc.assert(
    fc.property(documents, unweighted, weighting, (list, query, weights) => {
      const hits = (options) => search(indexDocuments(list), query, options).hits;
      expect(hits({ ...weights, p: Infinity })).toEqual(hits({ ...weights, model: 'fuzzy' }));
      expect(hits({ model: 'fuzzy', tf: 'binary', idf: false })).toEqual(hits({ model: 'boolean' }));
    }),
  );
});

test('the order of operands never changes the order of documents', () => {
  fc.assert(
    fc.property(documents, operator, parameters, (list, op, options) => {
      const order = (words) =>
        search(indexDocuments(list), words.join(` ${op} `), options).hits.map(({ id }) => id);
      expect(order(WORDS.toReversed())).toEqual(order(WORDS));
    }),
  );
});

test.each([
  ['a OR b OR c', { a: 1 }, {}, 0.577],
  ['(a OR b) OR c', { a: 1 }, {}, 0.5],
  ['a OR (b OR c)', { a: 1 }, {}, 0.707],
  ['(a AND b) AND c', { a: 1 }, {}, 0.134],
  ['a AND (b AND c)', { a: 1 }, {}, 0.293],
  ['a AND b AND c', { a: 1 }, {}, 0.184],
  ['a AND (b OR c)', { a: 1, b: 1 }, {}, 0.793],
  ['(a AND b) OR (a AND c)', { a: 1, b: 1 }, {}, 0.737],
  ['a OR b', { a: 0.3, b: 0.2 }, { p: 1000 }, 0.2998],
  ['a^5 OR b', { a: 0.3, b: 0.2 }, { p: 1e308 }, 0.3],
  ['a^0.5', { a: 0.8 }, {}, 0.4],
  ['a^3', { a: 0.8 }, {}, 0.8],
  ['(a^0.5 OR b^0)^0.5 AND (c^0 d^0)', { a: 0.8, b: 1 }, {}, 0.2],
  ['NOT (a^3 OR b^0) OR c', { a: 0.8 }, { p: 1 }, 0.15],
])('%s on %o with %o scores %f', (query, weights, options, expected) => {
  expect(scoreOf(weights, query, options)).toBeCloseTo(expected, 3);
});
