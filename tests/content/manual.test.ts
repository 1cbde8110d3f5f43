import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readSetup } from '../../src/state/link.ts';
import { parseParams } from '../../src/state/params.ts';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const found = (page, pattern) => [...readFileSync(page, 'utf8').matchAll(pattern)].map(([, match]) => match);
const anchorsOf = (page) =>
  found(page, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  );

test('the playground takes every value of the links in the manual', () => {
  const links = PAGES.flatMap((page) => found(page, /`(#[\w.]+=[^`…]+)`/g));
  expect(links.length).toBeGreaterThan(10);
  expect(links.flatMap((link) => readSetup(parseParams(link)).ignored)).toEqual([]);
});

test.each(PAGES)('the cross-references of %s lead somewhere', (page) => {
  const broken = found(page, /\]\((?!https?:)([^)]+)\)/g).filter((reference) => {
    const [file, anchor] = reference.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
