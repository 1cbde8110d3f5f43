import { expect, test } from 'vitest';
import { readSoftboolFile, writeSoftboolFile } from '../../../src/engine/formats/softbool-file.ts';
import { failureOf, fixture, read } from './support.ts';

const json = new TextDecoder().decode(fixture('version-1.json'));
const { softbool, ...content } = JSON.parse(json);

test('a version 1 file is read whole', async () => {
  expect(readSoftboolFile(json, 'a')).toEqual(content);
  expect(await read({ a: json })).toEqual({
    ...content,
    notices: [],
    files: [expect.objectContaining({ format: 'softbool' })],
  });
});

test('the writer gives the version 1 file', () => {
  expect(writeSoftboolFile(content)).toBe(JSON.stringify({ softbool, ...content }));
});

test('an empty collection is a collection', async () => {
  expect(await read({ a: '{"documents": [], "name": "New", "softbool": 1}' })).toMatchObject({
    name: 'New',
    documents: [],
  });
});

test.each([
  [{ softbool: 2 }, 'softboolLater', { version: 2 }],
  [{ softbool: 0 }, 'softboolBroken', { path: 'softbool' }],
  [{ language: 'xx' }, 'softboolBroken', { path: 'language' }],
  [{ settings: { p: 2 } }, 'softboolBroken', { path: 'settings' }],
  [{ documents: [{ id: 'a', weights: { owl: 2 } }] }, 'softboolBroken', { path: 'documents.0.weights' }],
])('%j is refused', async (change, code, values) => {
  expect(await failureOf({ a: JSON.stringify({ softbool, ...content, ...change }) })).toMatchObject({
    code,
    values,
  });
});
