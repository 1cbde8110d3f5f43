import { expect, test } from 'vitest';
import { useMessages } from '../../src/state/messages.ts';
import { topicQuery } from '../../src/state/navigate.ts';
import { rewriteQuery } from '../../src/state/query.ts';
import { replaceQuery, useSetup } from '../../src/state/setup.ts';

// 16,500 characters as typed, and 22,495 with an AND between every two words.
const LONG = 'kingfisher '.repeat(1500);

test('a click leaves a query as it is, and says why, where it would take it past a limit', () => {
  replaceQuery(LONG);
  rewriteQuery('0', (node) => ({ ...node, weight: 0.5 }));
  expect(useSetup.getState().run.query).toBe(LONG);
  expect(useMessages.getState().messages).toMatchObject([{ code: 'queryTooLong' }]);
});

test('a topic keeps its own spelling where ours would be past a limit', () => {
  const summary = { analysis: { language: 'en' }, kind: 'text' };
  expect(topicQuery(LONG, summary)).toBe(LONG);
  expect(topicQuery('owl fox', summary)).toBe('owl AND fox');
  expect(topicQuery('(owl', summary)).toBeUndefined();
});
