import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SCORE_KINDS } from '../../../src/engine/exercises/assignment.ts';
import { check } from '../../../src/engine/exercises/check.ts';
import { sheetOf } from '../../../src/engine/exercises/index.ts';
import { everyKind, referenceScores, treeOf } from './support.ts';

const seed = fc.string({ unit: 'grapheme' });
const forEvery = (kind, claim) =>
  fc.assert(
    fc.property(seed, seed, (title, student) => {
      const sheet = sheetOf({ version: 1, title, counts: { [kind]: 2 } }, student);
      expect(sheet).toHaveLength(2);
      sheet.forEach((question) => claim(question, ...question.parts));
    }),
  );

const sum = (list) => list.reduce((a, b) => a + b, 0);
const numbered = (scores) => scores.map((_, i) => i + 1);
const leastGap = (values) =>
  Math.min(...values.flatMap((a, i) => values.slice(0, i).map((b) => Math.abs(a - b)))) + 1e-9;
const answersOf = ({ key, slips }) => [key, ...slips.map(([, answer]) => answer)];

/** Each slip as a student would work it: a formula for one operator, from its operands d and their weights q. */
function slipFormulas({ p, model, gamma, gammaAnd, gammaOr, rAnd: r }) {
  const powers = (and, d, q, e = p) => sum(d.map((x, i) => q[i] ** e * (and ? 1 - x : x) ** p));
  const flip = (and, x) => (and ? 1 - x : x);
  const norm = (q) => sum(q.map((w) => w ** p));
  const root = (x) => x ** (1 / p);
  const extreme = (and, d) => (and ? Math.min(...d) : Math.max(...d));
  const series = (d) => d[0] + r * d[1] + r * r * d[2];
  const sorted = (and, d) => d.toSorted((a, b) => (and ? a - b : b - a));
  const right = (and, d) =>
    referenceScores({
      query: and ? 'a AND b' : 'a OR b',
      rows: [d],
      scoring: { p, model, gamma, gammaAnd, gammaOr },
    })[0];
  return {
    average: (_, d) => sum(d) / d.length,
    minMax: extreme,
    chained: (and, [a, b, c]) => right(and, [right(and, [a, b]), c]),
    multiplied: (and, d) => (and ? d[0] * d[1] : Math.max(...d)),
    exclusiveOr: (and, d) => (and ? Math.min(...d) : d[0] ^ d[1]),
    noRoot: (and, d, q) => flip(and, powers(and, d, q) / norm(q)),
    noDivision: (and, d, q) => flip(and, root(powers(and, d, q))),
    dividedAfterRoot: (and, d, q) => flip(and, root(powers(and, d, q)) / d.length),
    dividedByCount: (and, d, q) => flip(and, root(powers(and, d, q) / d.length)),
    noComplement: (and, d, q) => root(powers(and, d, q) / norm(q)),
    strayComplement: (and, d, q) => 1 - root(powers(and, d, q) / norm(q)),
    ignoredWeights: (and, d) => right(and, d),
    weightsNotRaised: (and, d, q) => flip(and, root(powers(and, d, q, 1) / sum(q))),
    gammaReversed(and, d) {
      if (model === 'infinite-one') return (1 - gamma) * extreme(and, d) + (gamma * sum(d)) / 3;
      const share = and ? gammaAnd : gammaOr;
      return share * Math.min(...d) + (1 - share) * Math.max(...d);
    },
    sortedBackwards: (and, d) => series(sorted(!and, d)) / (1 + r + r * r),
    unsorted: (_, d) => series(d) / (1 + r + r * r),
    noPowerSum: (and, d) => series(sorted(and, d)),
    countForPowerSum: (and, d) => series(sorted(and, d)) / 3,
  };
}

const MISREADINGS = {
  swapped: (query) =>
    query
      .split('AND')
      .map((piece) => piece.replaceAll('OR', 'AND'))
      .join('OR'),
  ignoredNot: (query) => query.replace('NOT ', ''),
  ignoredBrackets: (query) => query.replace(/[()]/g, ' '),
};

function scoresWith(slip, question) {
  if (slip in MISREADINGS) return referenceScores({ ...question, query: MISREADINGS[slip](question.query) });
  const formula = slipFormulas(question.scoring)[slip];
  const work = ({ op, operands, column, not }, row) => {
    const value = op
      ? formula(
          op === 'AND',
          operands.map((each) => work(each, row)),
          operands.map(({ q }) => q),
        )
      : row[column];
    return not ? 1 - value : value;
  };
  return question.rows.map((row) => work(treeOf(question.query), row));
}

describe('questions are well posed, and their keys and slips agree with the formulas', () => {
  test.each(SCORE_KINDS)('the score of kind %s', (kind) =>
    forEvery(kind, (question, part) => {
      expect(part.key).toBeCloseTo(referenceScores(question)[0], 9);
      expect(part.slips.length).toBeGreaterThanOrEqual(4);
      for (const [slip, answer] of part.slips)
        expect(answer, slip).toBeCloseTo(scoresWith(slip, question)[0], 9);
      expect(leastGap(answersOf(part))).toBeGreaterThan(0.02);
    }),
  );

  test('a result set', () =>
    forEvery('set', (question, part) => {
      const matching = (scores) => numbered(scores).filter((document) => scores[document - 1] === 1);
      expect(part.key).toEqual(matching(referenceScores(question)));
      expect([2, 3, 4, 5, 6]).toContain(part.key.length);
      expect(new Set(question.rows.map(String)).size).toBe(8);
      for (const [slip, answer] of part.slips)
        expect(answer, slip).toEqual(matching(scoresWith(slip, question)));
    }));

  test('an order', () =>
    forEvery('order', (question, part) => {
      const order = (scores) => numbered(scores).sort((a, b) => scores[b - 1] - scores[a - 1]);
      const scores = referenceScores(question);
      expect(part.key).toEqual(order(scores));
      expect(leastGap(scores)).toBeGreaterThan(0.02);
      for (const [slip, answer] of part.slips) {
        const mistaken = slip === 'worstFirst' ? scores.map((score) => -score) : scoresWith(slip, question);
        expect(answer, slip).toEqual(order(mistaken));
        expect(leastGap(mistaken)).toBeGreaterThan(0.01);
      }
    }));

  test('a swap, which is the only one from 1 to ∞', () =>
    forEvery('swap', (question, part) => {
      const gapAt = (p) => referenceScores(question, { p }).reduce((a, b) => a - b);
      expect(gapAt(part.key)).toBeCloseTo(0, 9);
      expect(Math.min(Math.abs(gapAt(1)), Math.abs(gapAt(Infinity)))).toBeGreaterThan(0.029);
      for (const p of [...Array.from({ length: 100 }, (_, i) => 1.0001 * 1.04 ** i), Infinity])
        expect(gapAt(p) * gapAt(1) > 0).toBe(p < part.key);

      // What the worked solution says of the two documents is true, and its logarithms give the key.
      const { even, uneven, rows, query } = question;
      for (const { document, terms, distance } of [even, uneven]) {
        const distances = rows[document - 1].map((d) => (query.includes('AND') ? 1 - d : d)).filter(Boolean);
        expect(distances).toEqual(Array(terms).fill(expect.closeTo(distance, 9)));
      }
      const [counts, ratio] = [even.terms / uneven.terms, uneven.distance / even.distance];
      expect(part.key).toBeCloseTo(Math.log(counts) / Math.log(ratio), 8);
      expect(Object.fromEntries(part.slips)).toMatchObject({
        upsideDown: expect.closeTo(Math.log(ratio) / Math.log(counts), 8),
        mixedLogarithms: expect.closeTo(Math.log(counts) / Math.log10(ratio), 7),
      });
      expect(leastGap(answersOf(part))).toBeGreaterThan(0.08);
    }));

  test('precision and recall', () =>
    forEvery('precision', ({ rows, threshold, relevant, ...question }, precision, recall) => {
      const scores = rows.flat();
      const retrieved = numbered(scores).filter((document) => scores[document - 1] >= threshold);
      const found = retrieved.filter((document) => relevant.includes(document));
      expect(question).toMatchObject({ retrieved, found });
      expect(leastGap([...scores, threshold])).toBeGreaterThan(0.01);
      const [p, r] = [found.length / retrieved.length, found.length / relevant.length];
      expect(answersOf(precision)).toEqual([p, r, found.length / 12, 1 - p]);
      expect(answersOf(recall)).toEqual([r, p, found.length / 12, 1 - r]);
      expect(Math.min(p, r, 1 - p, 1 - r)).toBeGreaterThan(0);
    }));
});

test('the key and each slip are recognised when typed to two decimals', () =>
  fc.assert(
    fc.property(seed, (student) => {
      const typed = (answer) => (Array.isArray(answer) ? answer.join(' ') : answer.toFixed(2));
      for (const part of sheetOf(everyKind(1), student).flatMap(({ parts }) => parts)) {
        expect(check(part, typed(part.key))).toEqual({ outcome: 'right' });
        for (const [slip, answer] of part.slips)
          expect(check(part, typed(answer))).toEqual({ outcome: 'slip', slip });
      }
    }),
  ));

describe('a seed', () => {
  const sheet = (title, student) => JSON.stringify(sheetOf(everyKind(1, title), student));

  test('gives the same sheet however it is capitalised, spaced or composed', () => {
    expect(sheet(' week  3', 'GRUP\u00a0E\u0300 \u200b')).toBe(sheet('Week 3', 'grup è'));
  });

  test('gives another sheet to another student, and for another title', () => {
    const sheets = ['Week 3', 'Week 4'].flatMap((title) =>
      Array.from({ length: 50 }, (_, i) => sheet(title, `${i}`)),
    );
    expect(new Set(sheets).size).toBe(100);
  });

  test('keeps its questions when more are added, and repeats none', () => {
    const long = sheetOf(everyKind(5), 's1');
    expect(long).toEqual(
      expect.arrayContaining(sheetOf({ ...everyKind(1), counts: { paice: 2, swap: 1 } }, 's1')),
    );
    expect(new Set(long.map(({ kind, query, rows }) => [kind, query, rows].join())).size).toBe(55);
  });
});
