// Times what else a user of the library waits for, on the large corpus and on a smaller one.
import { buildIndex, search } from '../../dist/lib/index.js';
import { documentsOf, geometricMean, wordSampler } from './peers/corpora.mjs';

function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

async function measure(corpus) {
  const documents = await documentsOf(corpus);
  const index = await buildIndex(documents);
  const sample = wordSampler(documents, 1994);
  const groups = (words) => [0, 2, 4].map((at) => `(${words[at]} OR ${words[at + 1]})`).join(' AND ');
  const manyWords = (rarerThan) => Array.from({ length: 250 }, () => sample(2, rarerThan)).flat();
  const nested = () => groups(sample(6));
  const cases = [
    ['Nested, fuzzy', nested, { model: 'fuzzy' }],
    ['Nested, p = 2.7', nested, { p: 2.7 }],
    ['Nested, p = 2.7, `bm25` weights', nested, { p: 2.7, tf: 'bm25' }],
    ['Nested, cosine', nested, { model: 'cosine' }],
    ['Nested, blind feedback', nested, { feedback: true }],
    ['An AND of three words, strict Boolean', () => sample(3).join(' AND '), { model: 'boolean' }],
    ['An OR of four words, no idf', () => sample(4).join(' OR '), { idf: false }],
    ['A word and five NOTs', () => sample(6).join(' NOT ')],
    ['A phrase of two words', () => `"${sample(2).join(' ')}"`],
    ['`"of the"`', () => '"of the"'],
    ['NEAR/5', () => sample(2).join(' NEAR/5 ')],
    ['A prefix of three letters', () => `${sample(1)[0].slice(0, 3)}*`],
    ['An OR of 500 words', () => manyWords().join(' OR '), {}, 3],
    ['An OR of 500 rare words', () => manyWords(0.02).join(' OR '), {}, 3],
    ['An AND of 500 rare words', () => manyWords(0.02).join(' AND '), {}, 3],
  ];
  const times = cases.map(() => []);
  for (let round = -5; round < 40; round++) {
    // The nested cases of a round share their query, so that their times compare.
    const shared = nested();
    cases.forEach(([, makeQuery, options, rounds = Infinity], i) => {
      if (Math.abs(round) >= rounds) return;
      const query = makeQuery === nested ? shared : makeQuery();
      const ms = timed(() => search(index, query, { ...options, limit: 20 }));
      if (round >= 0) times[i].push(ms);
    });
  }
  return new Map(cases.map(([name], i) => [name, `${Number(geometricMean(times[i]).toPrecision(2))} ms`]));
}

if (!process.env.SOFTBOOL_DATA) console.log('Skipped: SOFTBOOL_DATA is not set.');
else {
  const [small, large] = [await measure('npl'), await measure('gcide')];
  console.log('| Query | npl | gcide |\n|---|---|---|');
  for (const [name, time] of small) console.log(`| ${name} | ${time} | ${large.get(name)} |`);
}
