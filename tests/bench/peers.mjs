// Softbool beside other search libraries. Arguments name the corpora, as in `gcide gcide*5`; ENGINES narrows the field.
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { Worker } from 'node:worker_threads';
import { documentsOf, geometricMean, wordSampler } from './peers/corpora.mjs';
import { ENGINES } from './peers/engines.mjs';

const [WARM_ROUNDS, ROUNDS] = [1, 5];
const BUILDS = 3;
const SIZES = [2, 3, 4, 5, 6];
/** Any words of a document, "the" included; and only words that are in under 2 % of the documents. */
const KINDS = { any: Infinity, rare: 0.02 };

/** Builds each engine in turn, several times and each time in a fresh thread. It keeps the last, and the median time. */
async function buildAll(corpus, copies, names) {
  const engines = names.map((name) => ({ name, times: [], any: [], rare: [] }));
  for (let round = 0; round < BUILDS; round++) {
    for (const engine of engines) {
      await engine.worker?.terminate();
      engine.worker = new Worker(new URL('peers/thread.mjs', import.meta.url), {
        resourceLimits: { maxOldGenerationSizeMb: 8000 },
      });
      engine.thread = wrap(nodeEndpoint(engine.worker));
      const { ms, bytes } = await engine.thread.build(engine.name, corpus, copies);
      engine.times.push(ms);
      engine.built = { ms: engine.times.toSorted((a, b) => a - b)[round >> 1], bytes };
    }
  }
  return engines;
}

async function compare(corpus, copies, names) {
  const sample = wordSampler(await documentsOf(corpus), Number(process.env.SEED ?? 1983));
  const engines = await buildAll(corpus, copies, names);

  // Rare words are quick enough for every engine to warm up on many.
  const warmUp = Array.from({ length: 300 }, (_, i) => sample(SIZES[i % SIZES.length], KINDS.rare));
  for (const { thread } of engines) await thread.run(warmUp);
  const repeats = corpus === 'gcide' ? 1 : 20;
  for (let round = -WARM_ROUNDS * repeats; round < ROUNDS * repeats; round++) {
    for (const [kind, rarerThan] of Object.entries(KINDS)) {
      const queries = [...SIZES, ...SIZES].map((size) => sample(size, rarerThan));
      for (const engine of engines) {
        const results = await engine.thread.run(queries);
        if (round >= 0) engine[kind].push(...results);
      }
    }
  }

  const hits = ({ any, rare }) => [...any, ...rare].reduce((sum, { total }) => sum + total, 0);
  const ms = (results) => `${Number(geometricMean(results.map((result) => result.ms)).toPrecision(3))} ms`;
  console.log(
    `\n${corpus}${copies > 1 ? ` × ${copies}` : ''}\n\n| Engine | Build | Memory | Any words | Rare words | Hits, against ours |\n|---|---|---|---|---|---|`,
  );
  for (const engine of engines) {
    const { name, built, any, rare } = engine;
    const cells = [
      name,
      `${Math.round(built.ms)} ms`,
      `${(built.bytes / 1e6).toFixed(1)} MB`,
      ms(any),
      ms(rare),
      (hits(engine) / hits(engines[0])).toFixed(2),
    ];
    console.log(`| ${cells.join(' | ')} |`);
    await engine.worker.terminate();
  }
}

if (!process.env.SOFTBOOL_DATA) console.log('Skipped: SOFTBOOL_DATA is not set.');
else {
  for (const wanted of process.argv.length > 2
    ? process.argv.slice(2)
    : ['cisi', 'cacm', 'npl', 'gcide', 'gcide*5']) {
    const [corpus, copies = 1] = wanted.split('*');
    const field = new RegExp(process.env.ENGINES ?? (copies > 1 ? 'Softbool' : ''));
    await compare(
      corpus,
      Number(copies),
      Object.keys(ENGINES).filter((name) => field.test(name)),
    );
  }
}
