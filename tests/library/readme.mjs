// Runs every JavaScript sample of the docs against the built library, and checks what its comments promise.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const SAMPLE = /```js\n(.*?)```/gs;

for (const page of ['README.md', 'docs/library.md']) {
  test(page, () => {
    const code = [...readFileSync(page, 'utf8').matchAll(SAMPLE)].map(([, sample]) => sample).join('');
    const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
    const printed = execFileSync(process.execPath, ['--input-type=module'], {
      input: code,
      encoding: 'utf8',
    });
    assert.notEqual(promised.length, 0);
    assert.deepEqual(printed.trim().split('\n'), promised);
  });
}
