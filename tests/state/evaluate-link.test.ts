import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MEASURES } from '../../src/engine/evaluation/measures.ts';
import { TFS } from '../../src/engine/indexing/weighting.ts';
import { MODELS, PARAMETERS } from '../../src/engine/models/index.ts';
import { formatParams, parseParams, taker } from '../../src/state/params.ts';
import { DEFAULT_EVALUATE, readEvaluate, testRun, writeEvaluate } from '../../src/state/views/evaluate.ts';

function read(fragment) {
  const { take, ignored } = taker(parseParams(fragment));
  return { setup: readEvaluate(take), ignored: ignored() };
}

test('the defaults are left out of the link, and runs can be read in it', () => {
  expect(writeEvaluate(DEFAULT_EVALUATE)).toEqual({});
  const runs = [testRun({ model: 'fuzzy' }), testRun({ p: Infinity, tf: 'log', feedback: true })];
  expect(formatParams(writeEvaluate({ ...DEFAULT_EVALUATE, runs }))).toBe(
    'runs=fuzzy/pnorm,p:inf,tf:log,feedback:true',
  );
});

test('any setup survives the link', () => {
  const run = fc.record({
    model: fc.constantFrom(...MODELS.map(({ id }) => id)),
    p: fc.constantFrom(1, 1.02, 2, Infinity),
    gammaAnd: fc.constantFrom(0, 0.3, 0.45),
    tf: fc.constantFrom(...TFS),
    idf: fc.boolean(),
    zones: fc.record({ title: fc.constantFrom(1, 2.5), abstract: fc.constant(1), text: fc.constant(1) }),
    threshold: fc.constantFrom(0, 0.25),
    feedback: fc.boolean(),
  });
  const setups = fc.record({
    runs: fc.array(run.map(testRun), { minLength: 2, maxLength: 12 }),
    chosen: fc.nat(1),
    measure: fc.constantFrom(...MEASURES),
    ties: fc.constantFrom('neutral', 'trec'),
    sweep: fc.constantFrom(...PARAMETERS.map(({ name }) => name)),
    idf: fc.boolean(),
    marked: fc.integer({ min: 1, max: 100 }),
  });
  fc.assert(
    fc.property(setups, (setup) => {
      expect(read(formatParams(writeEvaluate(setup)))).toEqual({ setup, ignored: [] });
    }),
  );
});

test.each([
  'runs=',
  'runs=bm25',
  'runs=pnorm,p:0',
  'runs=pnorm,size:3',
  `runs=${Array(13).fill('fuzzy').join('/')}`,
  'chosen=8',
  'marked=2.5',
  'measure=curve',
  'sweep=tf',
])('%s falls back, and is reported', (fragment) => {
  expect(read(fragment)).toEqual({ setup: DEFAULT_EVALUATE, ignored: [fragment] });
});
