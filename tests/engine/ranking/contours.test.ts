import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexDocuments } from '../../../src/engine/indexing/build-index.ts';
import { contour } from '../../../src/engine/ranking/contours.ts';
import { gather } from '../../../src/engine/ranking/gather.ts';
import { axesOf, planeOf, plottedClause, surfaceOf } from '../../../src/engine/ranking/plane.ts';
import { rowOf } from '../../../src/engine/ranking/profiles.ts';
import { rank } from '../../../src/engine/ranking/rank.ts';
import { coordinatesOf, fittedViewport } from '../../../src/engine/ranking/scatter.ts';
import {
  documents,
  queries,
  queryText,
  scoring,
  unit,
  weight,
  weighting,
  wideQueries,
} from '../../support/arbitraries.ts';

test('every document lies on the contour of its score, and within the fitted view', () => {
  const clauses = fc
    .oneof({ arbitrary: queries(), weight: 5 }, wideQueries)
    .filter(({ op }) => op)
    .map((query) => queryText({ ...query, not: false, q: 1 }));
  fc.assert(
    fc.property(documents, clauses, scoring(), weighting, fc.nat(3), (list, query, model, weights, x) => {
      const settings = { ...model, ...weights, threshold: 0 };
      const gathered = gather(indexDocuments(list), query, settings);
      const clause = gathered.plan && plottedClause(gathered.plan, undefined);
      fc.pre(clause !== undefined);
      rank(gathered, settings).scores.forEach((score, profile) => {
        // A slice passes through one document; the other planes are the same for all.
        const axes = axesOf(clause, settings, [x, 'rest']);
        const plane = planeOf(clause, clause.kind, axes, settings, rowOf(gathered.profiles, profile));
        const point = coordinatesOf(plane, gathered, settings).map((axis) => axis[profile]);
        expect(surfaceOf(plane, settings)(...point)).toBeCloseTo(score, 10);
        fittedViewport(plane, gathered)?.forEach(([low, high], axis) => {
          expect(point[axis]).toBeGreaterThanOrEqual(low - 1e-9);
          expect(point[axis]).toBeLessThanOrEqual(high + 1e-9);
        });
      });
    }),
  );
});

const surface = (kind, weights, settings) =>
  surfaceOf({ clause: { kind, operands: weights.map((q) => ({ weight: q })) }, held: [] }, settings);

test('a contour keeps to its level along every segment, and runs from edge to edge', () => {
  const soft = scoring(['fuzzy', 'waller-kraft', 'paice', 'pnorm', 'infinite-one']);
  fc.assert(
    fc.property(
      fc.constantFrom('and', 'or'),
      fc.tuple(weight, weight),
      soft,
      unit,
      (kind, weights, settings, share) => {
        const score = surface(kind, weights, settings);
        const level = score(1, 1) * (0.01 + 0.98 * share);
        const line = contour(score, level);
        expect(line[0][0] === 0 || line[0][1] === 1).toBe(true);
        expect(line.at(-1)[0] === 1 || line.at(-1)[1] === 0).toBe(true);
        line.slice(1).forEach(([x, y], i) => {
          expect(Math.abs(score(x, y) - level)).toBeLessThan(1e-4);
          expect(Math.abs(score((x + line[i][0]) / 2, (y + line[i][1]) / 2) - level)).toBeLessThan(1e-3);
        });
      },
    ),
  );
});

test('OR at p = 2 is a circle round the origin, and at p = ∞ has a sharp corner', () => {
  const circle = contour(surface('or', [1, 1], { model: 'pnorm', p: 2 }), 0.5);
  expect(circle.length).toBeGreaterThan(16);
  for (const point of circle) expect(Math.hypot(...point)).toBeCloseTo(Math.SQRT1_2, 4);
  const square = contour(surface('or', [1, 0.5], { model: 'pnorm', p: Infinity }), 0.3);
  expect(Math.min(...square.map(([x, y]) => Math.hypot(x - 0.3, y - 0.6)))).toBeLessThan(0.002);
});
