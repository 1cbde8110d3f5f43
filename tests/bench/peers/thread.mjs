// One engine in a heap of its own, so that it is weighed alone and pays for no other's garbage.
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { getHeapStatistics } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { documentsOf } from './corpora.mjs';
import { ENGINES } from './engines.mjs';

let documents, find;

async function memory() {
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
  return heap + buffers;
}

expose(
  {
    async build(engine, corpus, copies) {
      documents = await documentsOf(corpus, copies);
      await ENGINES[engine](documents.slice(0, 300));
      const before = await memory();
      const start = performance.now();
      find = await ENGINES[engine](documents);
      return { ms: performance.now() - start, bytes: (await memory()) - before };
    },
    run: (queries) =>
      queries.map((words) => {
        const start = performance.now();
        const { total } = find(words);
        return { ms: performance.now() - start, total };
      }),
  },
  nodeEndpoint(parentPort),
);
