import type { WeightsDocument } from '../collection.ts';

// Each property of the operators (after Lee 1994), as a claim that some cases can refute.

/** A query over the terms a to d, and a document's weights for them. */
export interface Side {
  query: string;
  weights: number[];
}

/** What a law asks of the left score, against the right one or against a fixed number. */
export type Relation = 'equal' | 'unequal' | 'above' | 'atLeast' | 'atMost';

export interface Case {
  left: Side;
  relation: Relation;
  right: Side | number;
}

export interface Law {
  cases: Case[];
  /** The literature's example. Where the law fails, this is shown if it fails too. */
  classic?: Case;
  /** It is about brackets or NOT, so it says nothing of a model that reads a set of terms. */
  structural?: boolean;
}

const TERMS = ['a', 'b', 'c', 'd'];
const WEIGHTS = [1, 0, 0.5, 0.2, 0.9];
const POSITIVE = [0.2, 0.5, 0.9];

export const documentOf = (id: string, weights: number[]): WeightsDocument => ({
  id,
  weights: Object.fromEntries(weights.map((weight, i) => [TERMS[i]!, weight])),
});

const grid = (size: number, levels = WEIGHTS): number[][] =>
  size === 0 ? [[]] : levels.flatMap((level) => grid(size - 1, levels).map((rest) => [level, ...rest]));

const flat = (operator: string, size: number) => TERMS.slice(0, size).join(` ${operator} `);

/** Cases for AND, and then for OR. */
const forBoth = (cases: (operator: string, dual: string) => Case[]) => [
  ...cases('AND', 'OR'),
  ...cases('OR', 'AND'),
];

const twoDocuments = (operator: string, left: number[], relation: Relation, right: number[]): Case => {
  const query = flat(operator, left.length);
  return { left: { query, weights: left }, relation, right: { query, weights: right } };
};

const twoQueries = (left: string, relation: Relation, right: string) => (weights: number[]) => ({
  left: { query: left, weights },
  relation,
  right: { query: right, weights },
});

const oneScore = (operator: string, weights: number[], relation: Relation, right: number): Case => ({
  left: { query: flat(operator, weights.length), weights },
  relation,
  right,
});

/** Each document against itself with the first weight raised. */
const raising = (documents: number[][], relation: Relation, levels = WEIGHTS) =>
  forBoth((operator) =>
    documents.flatMap((weights) =>
      levels
        .filter((level) => level > weights[0]!)
        .map((level) => twoDocuments(operator, weights.with(0, level), relation, weights)),
    ),
  );

const regrouped = (op: string) => twoQueries(`(a ${op} b) ${op} c`, 'equal', `a ${op} (b ${op} c)`);
const distributed = (op: string, dual: string) =>
  twoQueries(`a ${op} (b ${dual} c)`, 'equal', `(a ${op} b) ${dual} (a ${op} c)`);

const middles = grid(2, POSITIVE).map((middle) => [...middle, 0, 1]);

export const lawsOf = () =>
  ({
    bothCount: {
      cases: raising(grid(2, POSITIVE), 'unequal', POSITIVE),
      classic: twoDocuments('AND', [0.39, 0.99], 'above', [0.4, 0.4]),
    },
    middleCounts: {
      cases: raising(middles, 'unequal', POSITIVE),
      classic: twoDocuments('AND', [0, 0.9, 0.9, 1], 'above', [0, 0.1, 0.1, 1]),
    },
    associative: {
      cases: forBoth((operator) => grid(3).map(regrouped(operator))),
      classic: regrouped('AND')([1, 0, 0]),
      structural: true,
    },
    distributive: {
      cases: forBoth((operator, dual) => grid(3).map(distributed(operator, dual))),
      classic: distributed('AND', 'OR')([1, 1, 0]),
      structural: true,
    },
    deMorgan: {
      cases: forBoth((op, dual) =>
        grid(2).map(twoQueries(`NOT (a ${op} b)`, 'equal', `NOT a ${dual} NOT b`)),
      ),
      structural: true,
    },
    distinct: { cases: [1, ...POSITIVE].map((x) => twoQueries('a OR b', 'above', 'a AND b')([x, 0])) },
    symmetric: {
      cases: forBoth((operator) =>
        grid(3).flatMap(([a, b, c]) => [
          twoDocuments(operator, [a!, b!, c!], 'equal', [b!, a!, c!]),
          twoDocuments(operator, [a!, b!, c!], 'equal', [b!, c!, a!]),
        ]),
      ),
    },
    monotone: { cases: raising([...grid(2), ...grid(3)], 'atLeast') },
    idempotent: { cases: forBoth((operator) => WEIGHTS.map((x) => oneScore(operator, [x, x], 'equal', x))) },
    bounded: {
      cases: forBoth((operator) =>
        [...grid(2), ...grid(3)].flatMap((weights) => [
          oneScore(operator, weights, 'atLeast', Math.min(...weights)),
          oneScore(operator, weights, 'atMost', Math.max(...weights)),
        ]),
      ),
    },
  }) satisfies Record<string, Law>;

/** Pairs of documents that a parameter might swap, the literature's first. */
export const swapCases = () =>
  forBoth((operator) =>
    [[1, 0.2], ...grid(2)].flatMap((uneven) =>
      [0.5, 0.2, 0.9].map((x) => twoDocuments(operator, uneven, 'above', [x, x])),
    ),
  );
