import fc from 'fast-check';
import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAnswerFile, writeAnswerFile } from '../../../src/engine/exercises/answer-file.ts';
import { commonSlips, markClass } from '../../../src/engine/exercises/marks.ts';
import { receive } from '../../../src/engine/exercises/receive.ts';

const text = readFileSync('tests/fixtures/version-1/answers.json', 'utf8');
const stored = JSON.parse(text);
const { assignment } = readAnswerFile(text);
const changed = (change) => JSON.stringify({ ...stored, ...change });
const received = (files) =>
  Object.entries(files).flatMap(([name, content]) =>
    receive({ name, bytes: new Uint8Array(Buffer.from(content)) }),
  );

test('a file is written as it was stored', () => {
  expect(writeAnswerFile(readAnswerFile(text))).toBe(text);
});

test('a file that an editor saved again, or a course site zipped, gets the same mark', () => {
  const files = received({
    mark: `\ufeff${text.replaceAll('\n', '\r\n')}`,
    wide: Buffer.from(`\ufeff${text}`, 'utf16le'),
    decomposed: text.normalize('NFD'),
    bare: text.replace('"0.558"', '0.558'),
    'class.zip': zipSync({ 'group/17.json': Buffer.from(text), '__MACOSX/._17.json': Buffer.from('x') }),
  });
  expect(files.map((file) => [file.file, markClass(assignment, [file]).rows[0].mark])).toEqual(
    ['mark', 'wide', 'decomposed', 'bare', 'group/17.json'].map((name) => [name, 11]),
  );
});

test.each([
  ['', { fault: 'empty' }],
  ['%PDF-1.7', { fault: 'foreign' }],
  ['{"softbool":1}', { fault: 'foreign' }],
  ['null', { fault: 'foreign' }],
  ['PK\x03\x04', { fault: 'archive' }],
  [text.slice(0, 300), { fault: 'cutShort' }],
  [Buffer.from(text, 'latin1'), { fault: 'garbled' }],
  [changed({ softboolAnswers: 2 }), { fault: 'later' }],
  [changed({ sheet: 2 }), { fault: 'later' }],
  [changed({ student: ' ' }), { fault: 'damaged', field: 'student' }],
  [changed({ exercises: 'flat:9' }), { fault: 'damaged', field: 'exercises' }],
  [changed({ saved: 'today' }), { fault: 'damaged', field: 'saved' }],
  [changed({ answers: ['0.5'] }), { fault: 'damaged', field: 'answers' }],
  [changed({ answers: { 'flat-1.score': {} } }), { fault: 'damaged', field: 'answers.flat-1.score' }],
])('broken file %# is named with its fault', (content, fault) => {
  expect(received({ file: content })).toEqual([{ file: 'file', ...fault }]);
});

test('whatever a field holds, the file is either marked or named', () =>
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(stored)), fc.jsonValue(), (field, value) => {
      const { rows, others, broken } = markClass(assignment, received({ file: changed({ [field]: value }) }));
      expect(rows.length + others.length + broken.length).toBe(1);
    }),
  ));

test('a class: the last file of a student counts, and the others are set aside', () => {
  // 1 − 0.195 leaves out the root, and 7/8 is the recall.
  const answers = { ...stored.answers, 'flat-1.score': '0.805', 'precision-1.precision': '7/8' };
  const { rows, repeats, others, broken } = markClass(
    assignment,
    received({
      first: text,
      broken: '{',
      // An hour later, though it reads earlier.
      last: changed({ student: 'núm.  17', saved: '2027-01-02T09:00:00-02:00', answers, mark: 11 }),
      blank: changed({ student: '18', answers: {} }),
      renamed: changed({ assignment: 'Week 4' }),
      shortened: changed({ exercises: 'set' }),
    }),
  );
  expect(rows.map(({ file, mark }) => [file, mark])).toEqual([
    ['last', 9.5],
    ['blank', 0],
  ]);
  expect(repeats).toMatchObject([{ repeat: { file: 'first', mark: 11 }, counted: { file: 'last' } }]);
  expect(others).toMatchObject([[{ file: 'renamed' }], [{ file: 'shortened' }]]);
  expect(broken).toMatchObject([{ file: 'broken' }]);
  expect(commonSlips(rows)).toEqual([
    { slip: 'noRoot', students: 1 },
    { slip: 'recallForPrecision', students: 1 },
  ]);
});
