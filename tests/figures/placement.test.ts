import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearest, crowdOf } from '../../src/figures/plot/placement.ts';

const point = fc.tuple(fc.integer({ min: -10, max: 60 }), fc.integer({ min: -10, max: 60 }));
const size = fc.integer({ min: 1, max: 20 });

test('a label covers as much of a crowd as of its dots one by one', () => {
  fc.assert(
    fc.property(
      fc.array(point, { size: 'medium' }),
      size,
      point,
      fc.tuple(size, size),
      (dots, radius, at, half) => {
        const boxes = dots.map((dot) => ({ at: dot, half: [radius, radius] }));
        expect(clearest([{ at, half }], [crowdOf(dots, radius)])).toEqual(clearest([{ at, half }], boxes));
      },
    ),
  );
});
