// Scores every document one by one, straight from the textbook formulas, sharing no code with the engine.
// Texts are words between single spaces; there is no stemming, and "the" is the only stop word.
import { termText } from './arbitraries.ts';

const ZONES = ['title', 'abstract', 'text'];
const sum = (list) => list.reduce((a, b) => a + b, 0);
const wordsOf = (text) => text.split(' ').filter(Boolean);
function remembered(compute) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
}
const startsOf = (words, phrase) =>
  [...words.keys()].filter((at) => phrase.every((w, i) => words[at + i] === w));

function countIn(words, term) {
  if (term.prefix) return words.filter((word) => word.startsWith(term.prefix)).length;
  const starts = startsOf(words, term.words);
  if (!term.near) return starts.length;
  const gap = (left, right) =>
    Math.max(right - (left + term.words.length - 1), left - (right + term.near.length - 1));
  const others = startsOf(words, term.near);
  return starts.filter((left) =>
    others.some((right) => gap(left, right) >= 1 && gap(left, right) <= term.distance),
  ).length;
}

function weightsOf(documents, { tf, idf, zones }) {
  const f = (document, term) =>
    sum(
      ZONES.map((zone) =>
        (term.zone ?? zone) === zone ? zones[zone] * countIn(wordsOf(document[zone]), term) : 0,
      ),
    );
  const df = remembered((term) => documents.filter((document) => f(document, term) > 0).length);
  const vocabulary = [...new Set(documents.flatMap((d) => ZONES.flatMap((zone) => wordsOf(d[zone]))))];
  const content = remembered((document) =>
    vocabulary.filter((w) => w !== 'the').map((w) => f(document, { words: [w] })),
  );
  const length = (document) => Math.max(1, sum(content(document)));
  const meanLength = sum(documents.map(length)) / documents.length;
  const maxIdf = Math.max(0, ...vocabulary.map((w) => Math.log(documents.length / df({ words: [w] }))));
  const idfPart = (term) =>
    idf && maxIdf > 0 ? Math.min(1, Math.log(documents.length / df(term)) / maxIdf) : 1;

  function weight(document, term) {
    const [count, maxF] = [f(document, term), Math.max(1, ...content(document))];
    if (count === 0) return 0;
    const part = {
      binary: 1,
      max: count / maxF,
      relative: count / length(document),
      log: (1 + Math.log(count)) / (1 + Math.log(maxF)),
      augmented: 0.5 + (0.5 * count) / maxF,
      bm25: count / (count + 1.2 * (0.25 + (0.75 * length(document)) / meanLength)),
    }[tf];
    return Math.min(1, part) * idfPart(term);
  }
  return { weight, idfPart, vocabulary, has: (document, term) => Number(f(document, term) > 0) };
}

function combine(op, d, q, o) {
  const and = op === 'AND';
  const scaled = d.map((value, i) => (value * q[i]) / Math.max(1, ...q));
  const [min, max] = [Math.min(...scaled), Math.max(...scaled)];
  const gaps = d.map((value, i) => q[i] * (and ? 1 - value : value));
  const flip = (distance) => (and ? 1 - distance : distance);
  const atInfinity = flip(Math.max(...gaps) / Math.max(...q));
  const [gamma, r] = and ? [o.gammaAnd, o.rAnd] : [o.gammaOr, o.rOr];
  const sorted = scaled.toSorted((a, b) => (and ? a - b : b - a));
  return {
    boolean: Number(and ? d.every(Boolean) : d.some(Boolean)),
    fuzzy: and ? min : max,
    'waller-kraft': (1 - gamma) * min + gamma * max,
    paice: sum(sorted.map((value, i) => r ** i * value)) / sum(sorted.map((_, i) => r ** i)),
    pnorm:
      o.p === Infinity
        ? atInfinity
        : flip((sum(gaps.map((g) => g ** o.p)) / sum(q.map((w) => w ** o.p))) ** (1 / o.p)),
    'infinite-one': o.gamma * atInfinity + ((1 - o.gamma) * sum(d.map((value, i) => value * q[i]))) / sum(q),
  }[o.model];
}

export function structured(node, valueOf, options) {
  const inner = node.op
    ? combine(
        node.op,
        node.operands.map((operand) => structured(operand, valueOf, options)),
        node.operands.map(({ q }) => q),
        { ...options, p: node.p ?? options.p },
      )
    : valueOf(node);
  return node.not ? 1 - inner : inner;
}

const leaves = (node, negated = false) =>
  node.op
    ? node.operands.flatMap((operand) => leaves(operand, negated !== node.not))
    : [{ ...node, negated: negated !== node.not }];

export function referenceHits(documents, query, options) {
  const { weight, has, idfPart, vocabulary } = weightsOf(documents, options);
  const positive = leaves(query).filter(({ negated }) => !negated);
  const set = [
    ...new Map(positive.toSorted((a, b) => a.q - b.q).map((term) => [termText(term), term])).values(),
  ];
  const strict = (document) => structured(query, (term) => has(document, term), { model: 'boolean' });
  const readsSet = ['coordination', 'sum', 'cosine'].includes(options.model);
  if (readsSet && set.length === 0) return [];

  function score(document) {
    if (options.model === 'boolean') return strict(document);
    if (!readsSet) return Math.min(1, query.q) * structured(query, (term) => weight(document, term), options);
    if (options.model === 'coordination') return sum(set.map((term) => has(document, term))) / set.length;
    const q = set.map((term) => term.q);
    if (options.model === 'sum') return sum(set.map((term) => term.q * weight(document, term))) / sum(q);
    const inNorm = (word) =>
      word !== 'the' || set.some((term) => [term.words, term.near].flat().includes(word));
    const norm = Math.hypot(...vocabulary.filter(inNorm).map((word) => weight(document, { words: [word] })));
    if (norm === 0) return 0;
    return Math.min(
      1,
      sum(set.map((term) => term.q * Math.min(1, weight(document, term) / norm))) / Math.hypot(...q),
    );
  }

  const usesWeights = !['boolean', 'coordination'].includes(options.model);
  const keepsZeros = usesWeights && leaves(query).some((term) => idfPart(term) === 0);
  return documents
    .map((document) => ({ document, id: document.id, score: Number(score(document).toFixed(12)) }))
    .filter(
      (hit) => (hit.score > 0 || (keepsZeros && strict(hit.document))) && hit.score >= options.threshold,
    )
    .sort((a, b) => b.score - a.score);
}
