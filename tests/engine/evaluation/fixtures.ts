import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { indexTexts } from '../../support/engine.ts';

export const judgmentsOf = (topic, ids) => ids.map((document) => ({ topic, document, grade: 1 }));

/** A collection in which the query `x` gives each row its score. */
export function scored(rows) {
  const documents = rows.map(({ score }, i) => ({ id: `d${i}`, weights: { x: score } }));
  const judgments = rows.map(({ grade }, i) => ({ topic: 't', document: `d${i}`, grade }));
  return [indexDocuments(documents), { topics: [{ id: 't', query: 'x' }], judgments }];
}

/** d4 is about owls without saying so. */
export const woods = indexTexts([
  'owl owl hunting mice in libraries 1983 x',
  'owl hunting mice and voles in libraries 1983 x',
  'owl feathers pillow',
  'hunting mice by night',
  'pillow feathers for sale',
  'river fish',
  'river boats',
  'voles by the river',
]);
