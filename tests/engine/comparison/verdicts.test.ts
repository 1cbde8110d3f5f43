import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { documentOf } from '../../../src/engine/comparison/laws.ts';
import { verdictsOf } from '../../../src/engine/comparison/verdicts.ts';
import { MODELS } from '../../../src/engine/models/index.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/ranking/run.ts';
import { scoring } from '../../support/arbitraries.ts';
import { scoreOf } from '../../support/engine.ts';

const verdicts = (options) => verdictsOf({ ...DEFAULT_SETTINGS, ...options });
const failures = (options) =>
  Object.entries(verdicts(options)).flatMap(([name, verdict]) => (typeof verdict === 'string' ? [] : name));

const SOFT = ['associative', 'distributive'];

test.each([
  [{ model: 'boolean' }, ['bothCount', 'middleCounts', 'idempotent', 'bounded']],
  [{ model: 'fuzzy' }, ['bothCount', 'middleCounts']],
  [{ model: 'waller-kraft' }, ['middleCounts', ...SOFT, 'steady']],
  [{ model: 'waller-kraft', gammaOr: 0.9 }, ['middleCounts', ...SOFT, 'deMorgan', 'steady']],
  [{ model: 'paice' }, [...SOFT, 'deMorgan', 'steady']],
  [{ model: 'paice', rAnd: 0.7 }, [...SOFT, 'steady']],
  [{ model: 'pnorm' }, [...SOFT, 'steady']],
  [{ model: 'pnorm', p: 1 }, ['associative', 'distinct', 'steady']],
  [{ model: 'pnorm', p: Infinity }, ['bothCount', 'middleCounts', 'steady']],
  [{ model: 'infinite-one' }, [...SOFT, 'steady']],
  [{ model: 'coordination' }, ['bothCount', 'middleCounts', 'distinct', 'idempotent', 'bounded']],
  [{ model: 'sum' }, ['distinct']],
  [{ model: 'cosine' }, ['distinct', 'monotone', 'idempotent', 'bounded']],
])('%j fails %j and nothing else', (options, expected) => {
  expect(failures(options)).toEqual(expected);
});

test.each([
  ['fuzzy', 'bothCount', [0.39, 0.4]],
  ['waller-kraft', 'middleCounts', [0.3, 0.3]],
  ['pnorm', 'associative', [0.134, 0.293]],
  ['pnorm', 'distributive', [0.793, 0.737]],
])('%s fails %s on the example from the literature', (model, property, scores) => {
  expect(verdicts({ model })[property].scores).toEqual(scores.map((score) => expect.closeTo(score, 3)));
});

test('the p-norm swaps (1, 0.2) and (0.5, 0.5) at p = ln 2 / ln 1.6', () => {
  expect(verdicts({}).steady).toMatchObject({
    left: { weights: [1, 0.2] },
    right: { weights: [0.5, 0.5] },
    swap: { name: 'p', value: expect.closeTo(Math.log(2) / Math.log(1.6), 9) },
  });
});

test('a law about brackets or parameters does not apply to a model without them', () => {
  expect(verdicts({ model: 'sum' })).toMatchObject({
    distributive: 'moot',
    steady: 'moot',
    monotone: 'holds',
  });
});

test('a new model gets its own verdicts', () => {
  const product = (values) => values.reduce((a, b) => a * b, 1);
  const operator = ({ kind }) => (kind === 'and' ? product : (d) => 1 - product(d.map((x) => 1 - x)));
  MODELS.push({ id: 'product', kind: 'structured', reads: 'weight', parameters: [], operator });
  onTestFinished(() => void MODELS.pop());
  // A 0 under AND, or a 1 under OR, hides every other operand.
  expect(failures({ model: 'product' })).toEqual(['middleCounts', 'distributive', 'idempotent', 'bounded']);
});

test('every counter-example scores the same in a search', () => {
  fc.assert(
    fc.property(scoring(), (options) => {
      for (const { left, right, scores } of Object.values(verdicts(options)).filter((each) => each.scores)) {
        const score = (side) =>
          side.query ? scoreOf(documentOf('d', side.weights).weights, side.query, options) : side;
        expect([left, right].map(score)).toEqual(scores);
      }
    }),
    { numRuns: 40 },
  );
});
