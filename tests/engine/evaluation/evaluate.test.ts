import { describe, expect, it } from 'vitest';
import { evaluate, sweep } from '../../../src/engine/index.ts';
import { errorOf } from '../../support/engine.ts';
import { judgmentsOf, woods } from './fixtures.ts';

const collection = {
  topics: [
    { id: 'a', query: 'owl AND mice' },
    { id: 'b', query: 'river OR fish OR voles' },
  ],
  judgments: [...judgmentsOf('a', ['d2', 'd4']), ...judgmentsOf('b', ['d7'])],
};
const reasonsOf = ({ leftOut }) => leftOut.map(({ id, reason }) => [id, reason.code]);

describe('evaluate', () => {
  it('averages over the topics', () => {
    const { mean, topics } = evaluate(woods, collection, { model: 'boolean' });
    expect(topics).toMatchObject([
      { id: 'a', relevant: 2, retrieved: 2, precision: 1 / 2, recall: 1 / 2 },
      { id: 'b', relevant: 1, retrieved: 4, precision: 1 / 4, recall: 1 },
    ]);
    expect(mean).toMatchObject({ precision: 3 / 8, recall: 3 / 4 });
  });

  it('leaves out what it cannot measure, says why, and keeps it out of the mean', () => {
    const more = [
      { id: 'broken', query: 'owl AND (' },
      { id: 'unjudged', query: 'owl' },
      { id: 'plain', text: 'owls' },
    ];
    const result = evaluate(woods, {
      topics: [...collection.topics, ...more],
      judgments: [
        ...collection.judgments,
        ...['broken', 'plain'].flatMap((id) => judgmentsOf(id, ['d1'])),
        { topic: 'unjudged', document: 'd1', grade: 0 },
      ],
    });
    expect(reasonsOf(result)).toEqual([
      ['broken', 'topicUnreadable'],
      ['unjudged', 'topicWithoutRelevant'],
      ['plain', 'topicNotBoolean'],
    ]);
    expect(result.leftOut[0].cause).toMatchObject({ code: 'unclosedBracket', span: { start: 8, end: 9 } });
    expect(result.notices).toEqual([result.leftOut[0].reason]);
    expect(result.mean).toEqual(evaluate(woods, collection).mean);
  });

  it('runs a request as an OR of its words, whatever syntax they resemble', () => {
    const topics = [
      { id: 'a', text: 'The owls (NOT an owl?) and "mice*: NEAR' },
      { id: 'b', text: 'of the?' },
    ];
    const result = evaluate(woods, { ...collection, topics });
    expect(result.topics[0].query).toBe('owls OR "NOT" OR mice OR "NEAR"');
    expect(reasonsOf(result)).toEqual([['b', 'topicWithoutWords']]);
  });

  it('counts a relevant document that the collection lacks as never found', () => {
    const judgments = judgmentsOf('b', ['d7', 'gone']);
    const { mean, notices } = evaluate(woods, { ...collection, judgments });
    expect(mean.recall).toBe(0.5);
    expect(notices).toMatchObject([{ code: 'relevantNotIndexed', values: { id: 'b', missing: 1 } }]);
  });

  it.each([
    [{ topics: [] }, 'noTopics'],
    [{ judgments: [] }, 'noJudgments'],
    [{ judgments: judgmentsOf('other', ['d1']) }, 'noTopicLeft'],
    [{ topics: [{ id: 'a', query: 'owl AND' }] }, 'noTopicLeft'],
  ])('refuses a collection with %j', (change, code) => {
    expect(errorOf(() => evaluate(woods, { ...collection, ...change })).code).toBe(code);
  });

  it.each([
    { ties: 'random' },
    { p: 0.5 },
    { modle: 'sum' },
    { feedback: 'yes' },
    { feedback: null },
    { feedback: { terms: 1.5 } },
    null,
  ])('refuses the options %j', (options) =>
    expect(() => evaluate(woods, collection, options)).toThrow(RangeError),
  );
});

describe('sweep', () => {
  it.each([
    ['p', [1, 3, Infinity], {}],
    ['p', [1, 3], { feedback: true }],
    ['rOr', [0, 1], { model: 'paice', ties: 'trec' }],
    ['threshold', [0, 0.3], { model: 'sum' }],
  ])('equals a run at each value of %s', (parameter, values, options) => {
    expect([...sweep(woods, collection, { ...options, parameter, values })]).toEqual(
      values.map((value, i) => ({
        value,
        progress: (i + 1) / values.length,
        ...evaluate(woods, collection, { ...options, [parameter]: value }),
      })),
    );
  });

  it('covers the whole range by default', () => {
    const ends = (options) => [...sweep(woods, collection, options)].filter((_, i) => i % 29 === 0);
    expect(ends({ parameter: 'p' })).toMatchObject([{ value: 1 }, { value: Infinity, progress: 1 }]);
    expect(ends({ model: 'waller-kraft', parameter: 'gammaOr' })).toMatchObject([
      { value: 0.5 },
      { value: 1 },
    ]);
  });

  it.each([{}, { parameter: 'gamma' }, { parameter: 'p', values: [2, 0] }, { parameter: 'p', values: 3 }])(
    'refuses %j before the first step',
    (options) => expect(() => sweep(woods, collection, options)).toThrow(RangeError),
  );
});
