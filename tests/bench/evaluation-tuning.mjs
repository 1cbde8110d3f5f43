// The grid behind the defaults of blind feedback. CISI and ADI are kept out of it.
import { evaluate } from '../../dist/lib/index.js';
import { load, percent, table } from './evaluation-data.mjs';

const NAMES = ['CACM', 'Cranfield', 'NPL'];
const RUN = { model: 'pnorm', p: 2, tf: 'log' };

/** These collections have no Boolean queries, so a request also runs as an AND of its thirds, each an OR. */
function inThirds([index, collection]) {
  const topics = evaluate(index, collection).topics.map(({ id, query }) => {
    const words = query.split(' OR ');
    const size = Math.ceil(words.length / 3);
    const groups = [0, 1, 2].map((third) => words.slice(third * size, (third + 1) * size).join(' OR '));
    return { id, query: `(${groups.filter(Boolean).join(') AND (')})` };
  });
  return [index, { ...collection, topics }];
}

const requests = await Promise.all(NAMES.map((name) => load(name)));
const collections = [...requests, ...requests.map(inThirds)];
const maps = (feedback) => collections.map((data) => evaluate(...data, { ...RUN, feedback }).mean.map);
const plain = maps(false);

const rows = [];
for (const documents of [10, 20, 30]) {
  for (const terms of [10, 20, 40]) {
    for (const strength of [1, 1.5, 2.5]) {
      const gains = maps({ documents, terms, strength }).map((map, i) => map / plain[i] - 1);
      const mean = gains.reduce((sum, gain) => sum + gain) / gains.length;
      rows.push({
        mean,
        cells: [documents, terms, strength, ...[...gains, mean].map((gain) => percent(gain, 1))],
      });
    }
  }
}
rows.sort((a, b) => b.mean - a.mean);
console.log(
  table(
    ['documents', 'terms', 'strength', ...NAMES, ...NAMES.map((name) => `${name}, AND`), 'Mean gain in MAP'],
    rows.map(({ cells }) => cells),
  ),
);
