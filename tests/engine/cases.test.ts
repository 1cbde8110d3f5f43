import { describe, expect, test } from 'vitest';
import { buildIndex, search, SoftboolError } from '../../src/engine/index.ts';
import matching from '../fixtures/matching.json?raw';
import scores from '../fixtures/scores.json';
import { errorOf, matches } from '../support/engine.ts';

describe('scores', async () => {
  const index = await buildIndex(scores.documents);
  test.each(scores.cases)('$options.model: $query', ({ query, options, scores: expected }) => {
    const { hits } = search(index, query, { ...options, ...(options.p && { p: Number(options.p) }) });
    scores.documents.forEach(({ id }, i) => {
      expect(hits.find((hit) => hit.id === id)?.score ?? 0).toBeCloseTo(expected[i], 9);
    });
  });
});

describe('matching', () => {
  // Parsed here, since a JSON module would take the id "__proto__" for a prototype.
  test.each(JSON.parse(matching))('$query', async ({ documents, query, analysis, ...expected }) => {
    const index = await buildIndex(
      Object.entries(documents).map(([id, text]) => ({ id, text })),
      analysis,
    );
    if (expected.matches) return expect(matches(index, query)).toEqual(expected.matches);
    const error = errorOf(() => search(index, query));
    expect(error).toBeInstanceOf(SoftboolError);
    expect(error.span.end).toBeGreaterThan(error.span.start);
    if ('errorAt' in expected) expect(error.span.start).toBe(expected.errorAt);
  });
});
