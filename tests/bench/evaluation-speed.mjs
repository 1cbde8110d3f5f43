// Times evaluation on CISI's 35 Boolean queries, and fails if a median is over its budget.
import { performance } from 'node:perf_hooks';
import { buildIndex, compareRuns, evaluate, sweep } from '../../dist/lib/index.js';
import { load, table } from './evaluation-data.mjs';

const REPEATS = 9;
const cisi = await load('CISI');
const run = (options) => () => evaluate(...cisi, options);
const sweepOf = (options) => () => [...sweep(...cisi, options)];
let pair;

const alike = Array.from({ length: 20_000 }, (_, i) => ({ id: `${i}`, weights: { x: 1 } }));
const oneTie = [
  await buildIndex(alike),
  {
    topics: [{ id: '1', query: 'x' }],
    judgments: alike.slice(0, 10_000).map(({ id }) => ({ topic: '1', document: id, grade: 1 })),
  },
];

const JOBS = [
  ['One run, p-norm', run({ model: 'pnorm' }), 50],
  ['One run, strict Boolean', run({ model: 'boolean' }), 50],
  ['One run, fuzzy', run({ model: 'fuzzy' }), 50],
  ['One run, p-norm with blind feedback', run({ model: 'pnorm', feedback: true })],
  ['30 steps of p', sweepOf({ model: 'pnorm', parameter: 'p' }), 1000],
  ['30 steps of p, binary weights', sweepOf({ parameter: 'p', tf: 'binary', idf: false }), 1000],
  ['30 steps of Paice’s rOr', sweepOf({ model: 'paice', parameter: 'rOr' }), 1000],
  ['One tie of 20,000 documents, half relevant', () => evaluate(...oneTie)],
  ['Interval and p-value', () => compareRuns(...(pair ??= [run({})(), run({ model: 'boolean' })()]))],
];

function milliseconds(job) {
  const start = performance.now();
  job();
  return Math.round(performance.now() - start);
}

const rows = JOBS.map(([name, job, budget]) => {
  const times = Array.from({ length: REPEATS }, () => milliseconds(job));
  const median = times.toSorted((a, b) => a - b)[REPEATS >> 1];
  if (median > budget) process.exitCode = 1;
  return [name, times[0], median, budget ?? 'none'];
});
console.log(table(['Job', 'First call, ms', 'Median, ms', 'Budget, ms'], rows));
