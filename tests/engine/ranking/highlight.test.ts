import { expect, test } from 'vitest';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { gather } from '../../../src/engine/ranking/gather.ts';
import { snippet } from '../../../src/engine/ranking/highlight.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/ranking/run.ts';

function marked(text, query) {
  const document = { id: 'd', title: 'owl', text };
  const pieces = snippet(gather(indexDocuments([document]), query, DEFAULT_SETTINGS), 0, document);
  return pieces.map((piece) => (piece.term ? `[${piece.text}]` : piece.text)).join('');
}

test.each([
  ['Owls hunt; an owl sleeps.', 'owl', '[Owls] hunt; an [owl] sleeps.'],
  ['a red fox, a red hen', '"red fox" OR fox', 'a [red fox], a red hen'],
  ['red old fox and then a fox', 'red NEAR/2 fox', '[red] old [fox] and then a fox'],
  ['an owl', 'title:owl', 'an owl'],
  ['ﬁne har\u00adbour', 'harbour', 'ﬁne [har\u00adbour]'],
])('marks "%s" for %s', (text, query, expected) => expect(marked(text, query)).toBe(expected));

test('a snippet starts near the place with the most distinct terms', () => {
  const filler = 'word '.repeat(60);
  expect(marked(`owl ${filler}owl and fox ${filler}`, 'owl fox')).toMatch(
    /^…(word ){1,6}\[owl] and \[fox].*…$/,
  );
});
