import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluate } from '../../../src/engine/index.ts';
import { scored } from './fixtures.ts';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const dcg = (grades) => sum(grades.slice(0, 10).map((grade, i) => grade / Math.log2(i + 2)));

/** The textbook measures of one list of grades. */
function textbook(list, retrieved) {
  const ranks = list.flatMap((grade, i) => (grade > 0 ? i + 1 : []));
  const precisions = ranks.map((rank, i) => (i + 1) / rank);
  const within = (depth) => ranks.filter((rank) => rank <= depth).length;
  const interpolated = (level) => Math.max(...precisions.filter((_, i) => (i + 1) / ranks.length >= level));
  return {
    exact: {
      map: sum(precisions) / ranks.length,
      p10: within(10) / 10,
      rPrecision: within(ranks.length) / ranks.length,
      reciprocalRank: 1 / ranks[0],
      ndcg10: dcg(list) / dcg(list.toSorted((a, b) => b - a)),
      precision: retrieved && within(retrieved) / retrieved,
      recall: within(retrieved) / ranks.length,
    },
    interpolated: [
      sum([0.25, 0.5, 0.75].map(interpolated)) / 3,
      ...Array.from({ length: 11 }, (_, tenths) => interpolated(tenths / 10)),
    ],
  };
}

/** The distinct orders of a list. Each stands for equally many permutations. */
const ordersOf = (grades) =>
  grades.length === 0
    ? [[]]
    : [...new Set(grades)].flatMap((first) =>
        ordersOf(grades.toSpliced(grades.indexOf(first), 1)).map((rest) => [first, ...rest]),
      );

function expectInterpolated(mean, references, tolerance) {
  [mean.threePoint, ...mean.curve].forEach((value, i) => {
    const expected = sum(references.map(({ interpolated }) => interpolated[i])) / references.length;
    expect(Math.abs(value - expected)).toBeLessThan(tolerance);
  });
}

describe('neutral ties', () => {
  const SCORES = [0.9, 0.6, 0.3, 0];
  const row = fc.record({ score: fc.constantFrom(...SCORES), grade: fc.constantFrom(0, 0, 0, 1, 1, 3) });
  const rows = fc
    .array(row, { minLength: 1, maxLength: 13, size: 'max' })
    .filter((list) => list.some(({ grade }) => grade > 0));

  it('give the mean over every order of every tie', () => {
    fc.assert(
      fc.property(rows, fc.constantFrom(0, 0, 0.5), (list, threshold) => {
        const tierOf = ({ score }) => (score >= threshold ? score : 0);
        const lists = SCORES.map((score) => list.filter((one) => tierOf(one) === score))
          .map((tie) => ordersOf(tie.map(({ grade }) => grade)))
          .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => [...head, ...tail])));
        const references = lists.map((grades) => textbook(grades, list.filter(tierOf).length));
        const { mean } = evaluate(...scored(list), { threshold });
        for (const measure of Object.keys(references[0].exact)) {
          const expected = sum(references.map(({ exact }) => exact[measure])) / references.length;
          expect(mean[measure], measure).toBeCloseTo(expected, 9);
        }
        expectInterpolated(mean, references, 0.002);
      }),
    );
  });

  it('agree with shuffling, on ties too large to enumerate', () => {
    const tie = (size, relevant) => Array.from({ length: size }, (_, i) => Number(i < relevant));
    const [top, rest] = [tie(60, 15), tie(240, 45)];
    let state = 1;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    function shuffle(list) {
      for (let i = list.length - 1; i > 0; i--) {
        const j = Math.floor(random() * (i + 1));
        [list[i], list[j]] = [list[j], list[i]];
      }
      return list;
    }
    const references = Array.from({ length: 20_000 }, () =>
      textbook([...shuffle(top), ...shuffle(rest)], 60),
    );
    const list = [
      ...top.map((grade) => ({ score: 1, grade })),
      ...rest.map((grade) => ({ score: 0, grade })),
    ];
    // The shuffles have a standard error of up to 0.002 themselves.
    expectInterpolated(evaluate(...scored(list)).mean, references, 0.006);
  });

  it('follow the ballot theorem in a tie with thousands of relevant documents', () => {
    // With a share s relevant, the best precision stays under c with a chance of 1 − s / c where 1 / c is whole,
    // and it can only rise in between. That brackets its mean; far down the list precision is s itself.
    const list = Array.from({ length: 40_000 }, (_, i) => ({ score: 1, grade: Number(i % 10 === 0) }));
    const steps = Array.from({ length: 9 }, (_, i) => i + 1);
    const meanWith = (reach) => 0.1 + sum(steps.map((n) => (1 / n - 1 / (n + 1)) * 0.1 * reach(n)));
    const { curve } = evaluate(...scored(list)).mean;
    expect(curve[0]).toBeGreaterThan(meanWith((n) => n));
    expect(curve[0]).toBeLessThan(meanWith((n) => n + 1));
    for (const precision of curve.slice(3)) expect(Math.abs(precision - 0.1)).toBeLessThan(0.004);
  });

  it('do not depend on the order of the collection', () => {
    fc.assert(
      fc.property(rows, (list) => {
        expect(evaluate(...scored(list.toReversed())).mean).toEqual(evaluate(...scored(list)).mean);
      }),
    );
  });
});

describe('trec ties', () => {
  it('order ids descending as strings, and rank only what is retrieved', () => {
    // The order is d9, d8, …, d2, d10, d1; d0 is not retrieved.
    const list = Array.from({ length: 11 }, (_, i) => ({ score: i && 1, grade: Number(i % 10 === 0) }));
    const { mean } = evaluate(...scored(list), { ties: 'trec' });
    expect(mean).toMatchObject({ reciprocalRank: 1 / 9, map: 1 / 18, recall: 0.5, precision: 0.1 });
  });

  it('score 0 for a topic that retrieves nothing', () => {
    const { mean } = evaluate(...scored([{ score: 0, grade: 1 }]), { ties: 'trec' });
    expect(new Set(Object.values(mean).flat())).toEqual(new Set([0]));
  });
});
