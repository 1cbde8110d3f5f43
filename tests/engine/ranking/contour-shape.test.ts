import { expect, test } from 'vitest';
import { contourShape } from '../../../src/engine/ranking/contour-shape.ts';

const or = (p) => (x, y) => ((x ** p + y ** p) / 2) ** (1 / p);
const and = (p) => (x, y) => 1 - or(p)(1 - x, 1 - y);

test.each([
  ['the mean', or(1), 'straight', 'neither'],
  ['a weighted mean', (x, y) => 0.8 * x + 0.2 * y, 'straight', 'x'],
  ['y alone', (_, y) => y, 'straight', 'y'],
  ['OR at p = 1.05', or(1.05), 'curved', 'larger'],
  ['OR at p = 2', or(2), 'curved', 'larger'],
  ['AND at p = 2', and(2), 'curved', 'smaller'],
  ['AND at p = 20', and(20), 'curved', 'smaller'],
  ['max', Math.max, 'square', 'larger'],
  ['min', Math.min, 'square', 'smaller'],
  ['a mix of min and max', (x, y) => 0.7 * Math.min(x, y) + 0.3 * Math.max(x, y), 'bent', 'smaller'],
  ['a constant', () => 0.4, 'flat', 'neither'],
])('names the contours of %s', (_, surface, form, favours) => {
  expect(contourShape(surface)).toEqual({ form, favours });
});
