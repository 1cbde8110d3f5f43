// Runs every JavaScript sample of the docs against the built library, and checks what its comments promise.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const SAMPLE = /```js\n(.*?)```/gs;

const codeOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(SAMPLE)].map(([, sample]) => sample).join('');
const run = (input) =>
  execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' }).trim().split('\n');

for (const page of ['README.md', 'docs/library.md']) {
  test(page, () => {
    const promised = [...codeOf(page).matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
    assert.notEqual(promised.length, 0);
    assert.deepEqual(run(codeOf(page)), promised);
  });
}

test('docs/evaluation.md', () => {
  const given = `
    import { buildIndex, proposeQuery, search, sweep } from 'softbool';
    const documents = ['owl wood', 'owl moth', 'hawk', 'owl owl'].map((text, i) => ({ id: 'd' + (i + 1), text }));
    const index = await buildIndex(documents);
    const collection = { topics: [{ id: 't', query: 'hawk' }], judgments: [{ topic: 't', document: 'd3', grade: 1 }] };
  `;
  // The sweep prints 30 steps, and the one relevant document is the only match at each.
  const printed = run(given + codeOf('docs/evaluation.md'));
  assert.deepEqual([printed.length, printed[0], printed.at(-1)], [30, '1 1', 'Infinity 1']);
});
