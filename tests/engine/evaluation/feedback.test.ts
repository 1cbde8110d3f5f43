import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluateFeedback, proposeQuery, search, suggestAlternatives } from '../../../src/engine/index.ts';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { documents, queries, queryText, scoring, weighting } from '../../support/arbitraries.ts';
import { errorOf, indexTexts } from '../../support/engine.ts';
import { judgmentsOf, woods } from './fixtures.ts';

const wordsOf = ({ terms }) => terms.map(({ word }) => word);
const idsOf = ({ hits }) => hits.map(({ id }) => id);

describe('blind feedback', () => {
  it('ranks exactly as the text that it proposes, under every model', () => {
    let accepted = 0;
    fc.assert(
      fc.property(documents, queries(), scoring(), weighting, (list, tree, model, weights) => {
        const [index, query, options] = [indexDocuments(list), queryText(tree), { ...model, ...weights }];
        const proposal = proposeQuery(index, query, options);
        const result = search(index, query, { ...options, feedback: true });
        expect(result.proposal).toEqual(proposal);
        expect(result.hits).toEqual(search(index, proposal.query, options).hits);
        if (proposal.declined) expect(proposal.query).toBe(query);
        else accepted++;
      }),
    );
    expect(accepted).toBeGreaterThan(0);
  });

  it('proposes the real words that top documents share, and no stop word, number or lone letter', () => {
    expect(wordsOf(proposeQuery(woods, 'owl')).sort()).toEqual(['hunting', 'libraries', 'mice', 'owl']);
  });

  it.each(['pnorm', 'fuzzy', 'waller-kraft', 'paice', 'infinite-one', 'sum', 'cosine'])(
    'finds a document that lacks the query’s words under %s',
    (model) => {
      const result = search(woods, 'owl', { model, feedback: true });
      expect(idsOf(result).sort()).toEqual(['d1', 'd2', 'd3', 'd4']);
      expect(result.notices).toEqual([]);
    },
  );

  it('never proposes a negated term, nor learns from what NOT alone retrieves', () => {
    expect(wordsOf(proposeQuery(woods, 'owl^9 NOT librar* NOT mice')).sort()).toEqual(['hunting', 'owl']);
  });

  it('quotes the labels of a matrix, and passes over one that cannot be typed', () => {
    const weights = { owl: 1, 'barn door': 0.5, or: 0.25, 1983: 0.125, '5" nail': 1 };
    const index = indexDocuments(['a', 'b'].map((id) => ({ id, weights })));
    expect(proposeQuery(index, 'owl').query).toContain(
      '(owl OR^1 "barn door"^0.5 OR^1 "or"^0.25 OR^1 1983^0.13)',
    );
  });

  it.each([
    ['owl', { model: 'boolean' }, 'feedbackNeedsWeights'],
    ['owl', { model: 'coordination' }, 'feedbackNeedsWeights'],
    ['', {}, 'feedbackNeedsQuery'],
    ['NOT owl', {}, 'feedbackNeedsHits'],
    ['zebra', {}, 'feedbackNeedsHits'],
    ['owl', { threshold: 1 }, 'feedbackNeedsHits'],
    ['sale OR boats', {}, 'feedbackFoundNothing'],
    [Array(2000).fill('owl').join(' OR '), {}, 'feedbackTooLarge'],
  ])('declines and leaves the ranking alone, case %#', (query, options, code) => {
    const result = search(woods, query, { ...options, feedback: true });
    expect(result.notices.at(-1).code).toBe(code);
    expect(result.hits).toEqual(search(woods, query, options).hits);
  });

  it('declines when the new terms alone are too long', () => {
    const text = `owl ${'b'.repeat(12_000)} ${'c'.repeat(12_000)}`;
    expect(proposeQuery(indexTexts([text, text, 'fox']), 'owl').declined.code).toBe('feedbackTooLarge');
  });
});

describe('explicit feedback', () => {
  it('follows the marks', () => {
    const { query } = proposeQuery(woods, 'owl', { relevant: ['d3'] });
    expect(idsOf(search(woods, query))[0]).toBe('d3');
    expect(idsOf(search(woods, query))).toContain('d5');
  });

  it('weighs down the terms of a document that is not relevant', () => {
    const weightOfVoles = (notRelevant) =>
      proposeQuery(woods, 'owl', { relevant: ['d2'], notRelevant }).terms.find(({ word }) => word === 'voles')
        .weight;
    expect(weightOfVoles(['d8'])).toBeLessThan(weightOfVoles([]));
  });

  it('needs a relevant document, and ids that exist', () => {
    expect(proposeQuery(woods, 'owl', { relevant: [] }).declined.code).toBe('feedbackNeedsRelevant');
    expect(proposeQuery(woods, 'owl', { notRelevant: ['d1'] }).declined.code).toBe('feedbackNeedsRelevant');
    expect(errorOf(() => proposeQuery(woods, 'owl', { relevant: ['d99'] })).code).toBe(
      'markedDocumentUnknown',
    );
    expect(() => proposeQuery(woods, 'owl', { relevant: 'd1' })).toThrow(RangeError);
  });

  it('is measured without the marked documents', () => {
    const collection = {
      topics: [
        { id: 'a', query: 'owl' },
        { id: 'b', query: 'fish' },
      ],
      judgments: [...judgmentsOf('a', ['d3', 'd5']), ...judgmentsOf('b', ['d6'])],
    };
    // d1 to d3 are marked. Then d5 is one of five that tie at 0, until feedback puts it first.
    const { before, after } = evaluateFeedback(woods, collection);
    expect(before.topics).toMatchObject([{ id: 'a', relevant: 1, retrieved: 0 }]);
    expect(before.mean.map).toBeCloseTo((1 + 1 / 2 + 1 / 3 + 1 / 4 + 1 / 5) / 5, 12);
    expect(after.mean).toMatchObject({ map: 1, precision: 1 });
    expect(after.leftOut).toMatchObject([{ id: 'b', reason: { code: 'topicExhausted' } }]);
    expect(evaluateFeedback(woods, collection, { ties: 'trec' }).after.mean.map).toBe(1);
  });

  it('takes a marked document out of the tie that it was in', () => {
    const collection = { topics: [{ id: 'a', query: 'river' }], judgments: judgmentsOf('a', ['d8']) };
    const { before } = evaluateFeedback(woods, collection, { model: 'boolean', marked: 1 });
    expect(before.mean.map).toBe((1 + 1 / 2) / 2);
  });
});

describe('suggestAlternatives', () => {
  it('offers a word that keeps the group company and is not in the query', () => {
    expect(suggestAlternatives(woods, '(pillow OR sale)^2 AND owl', '0', 1)).toEqual([
      { word: 'feathers', df: 2, query: '(pillow OR sale OR feathers)^2 AND owl' },
    ]);
  });

  it('makes a group of a lone term', () => {
    expect(suggestAlternatives(woods, 'owl AND pillow^0.5', '1', 1)[0].query).toBe(
      'owl AND (pillow OR feathers)^0.5',
    );
  });

  it('offers nothing that would take the query past a limit', () => {
    expect(suggestAlternatives(woods, `pillow ${'owl '.repeat(1999)}`, '0')).toEqual([]);
  });

  it('offers nothing for a group that matches nothing, and refuses what is no group', () => {
    expect(suggestAlternatives(woods, 'zebra OR gnu', '')).toEqual([]);
    expect(suggestAlternatives(woods, '(fish^0 OR mice^0) AND owl', '0')).toEqual([]);
    expect(() => suggestAlternatives(woods, 'owl AND mice', '')).toThrow(RangeError);
  });
});
