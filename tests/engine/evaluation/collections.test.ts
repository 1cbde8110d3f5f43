import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildIndex, evaluate, readFiles, RECALL_LEVELS } from '../../../src/engine/index.ts';
import { once } from '../../../src/engine/memo.ts';
import cases from '../../fixtures/cisi.json';
import { dataFile, dataPath, hasData } from '../../support/data.ts';

async function load(folder, analysis = {}) {
  const collection = await readFiles(
    readdirSync(dataPath(folder)).map((name) => dataFile(`${folder}/${name}`)),
  );
  return [await buildIndex(collection.documents, analysis), collection];
}

describe.skipIf(!hasData)('CISI', () => {
  const cisi = once(() => load('cisi', { stopWords: false }));

  it.each(cases)('gives the expected figures for $options', async ({ options, ...rules }) => {
    for (const [ties, expected] of Object.entries(rules)) {
      const { mean, topics } = evaluate(...(await cisi()), { ...options, ties });
      expect(topics).toHaveLength(35);
      for (const [measure, value] of Object.entries(expected)) {
        expect(Math.abs(mean[measure] - value), `${ties} ${measure}`).toBeLessThan(
          measure === 'p10' ? 0.015 : 0.005,
        );
      }
    }
  });
});

describe.skipIf(!hasData)('trec_eval’s own test', () => {
  const rowsOf = (name) =>
    readFileSync(dataPath(`trec-eval/${name}`), 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/\s+/));

  it('gives its published output to 4 decimals', async () => {
    // The run becomes a matrix with a column for each topic, its scores scaled down to weights.
    const weights = new Map();
    for (const [topic, , id, , score] of rowsOf('results.test')) {
      weights.set(id, { ...weights.get(id), [topic]: score / 100 });
    }
    const index = await buildIndex([...weights].map(([id, row]) => ({ id, weights: row })));
    const judgments = rowsOf('qrels.test').map(([topic, , document, grade]) => ({
      topic,
      document,
      grade: Number(grade),
    }));
    const ids = [...new Set(judgments.map(({ topic }) => topic))];
    const { mean, topics } = evaluate(
      index,
      { topics: ids.map((id) => ({ id, query: id })), judgments },
      { ties: 'trec' },
    );

    const published = new Map(
      rowsOf('out.test.aq').map(([name, topic, value]) => [`${name} ${topic}`, value]),
    );
    expect(topics).toHaveLength(3);
    for (const result of [...topics, { id: 'all', ...mean }]) {
      const ours = {
        map: result.map,
        P_10: result.p10,
        Rprec: result.rPrecision,
        recip_rank: result.reciprocalRank,
        ndcg_cut_10: result.ndcg10,
        set_P: result.precision,
        set_recall: result.recall,
        ...Object.fromEntries(
          RECALL_LEVELS.map((level, i) => [`iprec_at_recall_${level.toFixed(2)}`, result.curve[i]]),
        ),
      };
      for (const [name, value] of Object.entries(ours)) {
        expect(value.toFixed(4), `${name} ${result.id}`).toBe(published.get(`${name} ${result.id}`));
      }
    }
  });
});

describe.skipIf(!hasData)('blind feedback with its defaults', () => {
  const RUN = { model: 'pnorm', p: 2, tf: 'log' };
  async function meansOf(folder) {
    const data = await load(folder);
    const meanOf = (options) => evaluate(...data, options).mean;
    return {
      strict: meanOf({ model: 'boolean' }),
      before: meanOf(RUN),
      after: meanOf({ ...RUN, feedback: true }),
    };
  }

  it('reaches a 3-point average of 0.215 on CISI', async () => {
    expect((await meansOf('cisi')).after.threePoint).toBeGreaterThanOrEqual(0.215);
  });

  it('raises Cranfield’s MAP by 5 %', async () => {
    const { before, after } = await meansOf('cranfield');
    expect(after.map / before.map).toBeGreaterThanOrEqual(1.05);
  });

  it('costs ADI at most 15 points of gain', async () => {
    const { strict, before, after } = await meansOf('adi');
    expect((before.threePoint - after.threePoint) / strict.threePoint).toBeLessThanOrEqual(0.15);
  });
});
