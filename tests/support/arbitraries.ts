import fc from 'fast-check';
import { TFS } from '../../src/engine/indexing/weighting.ts';
import { MODELS, PARAMETERS } from '../../src/engine/models/index.ts';
import { WIDE } from '../../src/engine/ranking/wide-clause.ts';

export const WORDS = ['owl', 'own', 'fox', 'hen', 'elk', 'the'];

export const unit = fc.integer({ min: 0, max: 1000 }).map((thousandths) => thousandths / 1000);
export const weight = fc.oneof({ arbitrary: fc.constant(1), weight: 3 }, fc.constantFrom(0.2, 0.5, 2, 5));
const p = fc.constantFrom(1, 1.3, 2, 2.7, 9, Infinity);

export const parameters = fc.record(
  Object.fromEntries(
    PARAMETERS.map(({ name, min, max }) => [
      name,
      name === 'p' ? p : unit.map((share) => min + share * (max - min)),
    ]),
  ),
);

export const scoring = (models = MODELS.map(({ id }) => id)) =>
  fc.tuple(fc.constantFrom(...models), parameters).map(([model, values]) => ({ model, ...values }));

const zoneWeight = fc.constantFrom(1, 1, 2.5, 10);
export const weighting = fc.record({
  tf: fc.constantFrom(...TFS),
  idf: fc.boolean(),
  zones: fc.record({ title: zoneWeight, abstract: zoneWeight, text: zoneWeight }),
});

const word = fc.constantFrom(...WORDS);
const text = fc.array(word, { maxLength: 6 }).map((words) => words.join(' '));
export const documents = fc
  .array(fc.record({ title: text, abstract: text, text }), { maxLength: 40, size: 'medium' })
  .map((list) => list.map((zones, i) => ({ id: `d${i}`, ...zones })));

// Queries as plain data, apart from the product's own tree, so that a reference can score them.
export const plainTerm = word.map((one) => ({ words: [one] }));
export const anyTerm = fc.oneof(
  { arbitrary: plainTerm, weight: 4 },
  fc.record({ words: fc.array(word, { minLength: 2, maxLength: 3 }) }),
  fc.record({ prefix: fc.constantFrom('ow', 'f', 'zz') }),
  fc.record({ words: fc.tuple(word), zone: fc.constantFrom('title', 'text') }),
  fc.record({
    words: fc.array(word, { minLength: 1, maxLength: 2 }),
    near: fc.array(word, { minLength: 1, maxLength: 2 }),
    distance: fc.integer({ min: 1, max: 3 }),
  }),
  fc.constant({ words: ['absent'] }),
);

const operandOf = (node, weights = weight) =>
  fc
    .tuple(node, weights, fc.integer({ min: 0, max: 4 }))
    .map(([inner, q, dice]) => ({ ...inner, q, not: dice === 4 }));

export function queries({
  term = anyTerm,
  weights = weight,
  ownP = fc.option(p, { nil: undefined, freq: 2 }),
} = {}) {
  const operand = (node) => operandOf(node, weights);
  const clause = (node) =>
    fc.record({
      op: fc.constantFrom('AND', 'OR'),
      operands: fc.array(operand(node), { minLength: 2, maxLength: 4 }),
      p: ownP,
    });
  const nested = clause(fc.oneof(term, clause(fc.oneof({ arbitrary: term, weight: 3 }, clause(term)))));
  return operand(fc.oneof(term, { arbitrary: nested, weight: 6 }));
}

const wide = fc
  .tuple(
    fc.constantFrom('AND', 'OR'),
    fc.array(fc.oneof({ arbitrary: operandOf(anyTerm), weight: 12 }, queries()), {
      minLength: WIDE,
      maxLength: 70,
      size: 'max',
    }),
    fc.option(weight, { freq: 3 }),
  )
  .map(([op, operands, q]) => ({
    op,
    operands: operands.map((operand) => ({ ...operand, q: q ?? operand.q })),
  }));

/** A clause of so many operands that it is scored from those that a document has, alone or within another. */
export const wideQueries = operandOf(
  fc.oneof(wide, fc.record({ op: fc.constant('AND'), operands: fc.tuple(operandOf(wide), queries()) })),
);

export function termText({ words, prefix, zone, near, distance }) {
  if (prefix) return `${prefix}*`;
  const phrase = `"${words.join(' ')}"`;
  return near ? `(${phrase} NEAR/${distance} "${near.join(' ')}")` : zone ? `${zone}:${phrase}` : phrase;
}

export function queryText(node) {
  const mark = node.p === undefined ? '' : `^${node.p === Infinity ? 'inf' : node.p}`;
  const body = node.op ? `(${node.operands.map(queryText).join(` ${node.op}${mark} `)})` : termText(node);
  return `${node.not ? 'NOT ' : ''}${body}${node.q === 1 ? '' : `^${node.q}`}`;
}
