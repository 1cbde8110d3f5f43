import { expect, test } from 'vitest';
import { check, markOf } from '../../../src/engine/exercises/check.ts';
import { readClassList } from '../../../src/engine/exercises/class-list.ts';

const recall = { name: 'recall', key: 3 / 7, tolerance: 0.005, slips: [['precisionForRecall', 0.6]] };
const p = { name: 'p', key: 1.5, tolerance: 0.02, slips: [['weightsForDistances', -2.5]] };
const outcome = (part, text) => check(part, text).outcome;

test.each([
  '0.43',
  '0,43',
  ',43',
  '.4286',
  ' 0.429 ',
  '0.43.',
  "0'43",
  '43%',
  '42,9\u00a0%',
  '43',
  '42.9',
  '3/7',
  '6 / 14',
  '3:7',
  '1,5/3,5',
  '≈0.43',
  'R = 3/7 = 0.43',
  '４３％',
  '4.3e-1',
  '\u200e0.43',
])('“%s” is three sevenths', (text) => expect(outcome(recall, text)).toBe('right'));

test.each(['1.5', '1,52', '1.48', '3/2', '1 1/2', '1½', 'p=1.5'])('“%s” is a p of one and a half', (text) =>
  expect(outcome(p, text)).toBe('right'),
);

test.each(['-', 'true', 'about half', '3/0', '0/0', '0.4.3', '0.43 or 0.6', '3/', '1e999', '='])(
  '“%s” is no number',
  (text) => expect(outcome(recall, text)).toBe('unreadable'),
);

test('a number outside the tolerance is close, a slip, or wrong', () => {
  expect(['0.42', '0.44', '0.45', '4.3', '', ' '].map((text) => outcome(recall, text))).toEqual([
    'close',
    'close',
    'wrong',
    'wrong',
    'blank',
    'blank',
  ]);
  expect(check(recall, '3/5')).toEqual({ outcome: 'slip', slip: 'precisionForRecall' });
  expect(check(p, '−2,5')).toEqual({ outcome: 'slip', slip: 'weightsForDistances' });
  expect(['1.53', '150'].map((text) => outcome(p, text))).toEqual(['close', 'wrong']);
});

test('a set may come in any order, and an order must be whole', () => {
  const set = { name: 'set', key: [2, 5], slips: [] };
  expect(['D5, D2', '2 5', 'D2', 'D2, D5, D6', 'none'].map((text) => outcome(set, text))).toEqual([
    'right',
    'right',
    'wrong',
    'wrong',
    'unreadable',
  ]);
  const order = { name: 'order', key: [2, 3, 1], slips: [] };
  expect(['d2 > d3 > d1', '1 2 3', '2 3', '2 3 3'].map((text) => outcome(order, text))).toEqual([
    'right',
    'wrong',
    'unreadable',
    'unreadable',
  ]);
});

test('the parts of a question share its mark', () => {
  expect(markOf([check(recall, '3/7'), check(recall, '0.44')])).toBe(0.5);
});

test('a class list drops empty lines, joins cells, and names repeats', () => {
  expect(readClassList('Group A\t17\r\n\r\n \t \nGroup B\ngroup  b\n')).toEqual({
    students: ['Group A 17', 'Group B'],
    repeated: ['group b'],
    isCut: false,
  });
  const long = readClassList(Array.from({ length: 501 }, (_, i) => i).join('\n'));
  expect([long.students.length, long.isCut]).toEqual([500, true]);
});
