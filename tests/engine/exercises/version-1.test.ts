// Links, printed sheets and answer files name version 1's questions by their seed. Never change these values:
// a generator that asks anything else is a new version.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sheetOf } from '../../../src/engine/exercises/index.ts';
import { markClass } from '../../../src/engine/exercises/marks.ts';
import { receive } from '../../../src/engine/exercises/receive.ts';
import { modelOf } from '../../../src/engine/models/index.ts';

const [handIn] = receive({
  name: 'answers.json',
  bytes: readFileSync('tests/fixtures/version-1/answers.json'),
});

const asked = ({ id, query, scoring, rows, threshold, relevant }) =>
  [
    id,
    query,
    ...modelOf(scoring.model).parameters.map(({ name }) => `${name} ${scoring[name]}`),
    rows.map((row) => row.join(' ')).join(', '),
    ...(relevant ? [threshold, relevant.join(' ')] : []),
  ].join(' | ');

test('the sheet of the stored answer file', () => {
  expect(sheetOf(handIn.assignment, handIn.student).map(asked)).toEqual([
    'set-1 | (a OR NOT b) AND (c OR d) | 1 1 1 1, 0 1 0 0, 0 1 0 1, 0 0 0 1, 0 0 1 1, 1 1 1 0, 1 0 1 0, 1 0 1 1',
    'fuzzy-1 | (a OR b) AND NOT (c AND d) | 0.9 0.5 0.8 0.75',
    'flat-1 | a AND b AND c | p 2 | 0.85 0.55 0.4',
    'nested-1 | a OR (b AND c) | p 2 | 0.9 0.25 0.7',
    'weighted-1 | a^0.3 AND b^0.5 | p 2 | 0.6 0.9',
    'waller-kraft-1 | a AND b AND c | gammaOr 0.9 | gammaAnd 0.4 | 0.2 0.1 0.9',
    'paice-1 | a OR b OR c | rOr 0.4 | rAnd 0.4 | 0.6 0.3 0.9',
    'infinite-one-1 | a AND b AND c | gamma 0.4 | 0.8 0.4 0.6',
    'order-1 | a AND b | p 2 | 0.1 0.9, 0.2 0.4, 0.7 0.4, 0.3 0.6',
    'swap-1 | a OR b OR c OR d | p 2 | 0.5 0 0 0, 0.35 0.35 0.35 0.35',
    'precision-1 | a | p 2 | 0.93, 0.88, 0.85, 0.83, 0.63, 0.62, 0.46, 0.37, 0.35, 0.32, 0.23, 0.03 | 0.3 | 3 4 5 6 7 8 10 11',
  ]);
});

test('its answers, which come from the formulas, get full marks', () => {
  expect(markClass(handIn.assignment, [handIn]).rows).toMatchObject([{ student: 'Núm. 17', mark: 11 }]);
});

test('forty of the longest sheets', () => {
  const counts = Object.fromEntries(Object.keys(handIn.assignment.counts).map((kind) => [kind, 5]));
  const sheets = Array.from({ length: 40 }, (_, i) => sheetOf({ version: 1, title: '', counts }, `${i}`));
  expect(createHash('sha256').update(sheets.flat().map(asked).join('\n')).digest('hex')).toBe(
    '1abfc42b7b043486f4a43a6e7a2a3c3e406dd6775ea4c51df85180e8c4fc4df5',
  );
});
