import fc from 'fast-check';
import katex from 'katex';
import { expect, test } from 'vitest';
import { modelOf } from '../../src/engine/models/index.ts';
import { typeset } from '../../src/figures/typeset-html.ts';
import { scoring, unit, weight } from '../support/arbitraries.ts';

const n = (value) => (value === Infinity ? '\\infty' : String(Number(value.toFixed(4))));

function filledIn(latex) {
  const { html, fill } = typeset(latex);
  return fill(html);
}

const textOf = (html) => html.replace(/<annotation.*<\/annotation>|<[^>]*>/gs, '');

test('filling in a typeset shape shows the text that KaTeX shows for the whole formula', () => {
  const operands = fc.array(fc.tuple(unit, weight), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(scoring(), fc.constantFrom('and', 'or'), operands, (parameters, kind, list) => {
      const [values, weights] = [list.map(([value]) => value), list.map(([, q]) => q)];
      const weighted = weights.some((q) => q !== 1);
      const { general, filled } = modelOf(parameters.model).formula({
        kind,
        parameters,
        values,
        weights,
        weighted,
        n,
        d: values.map(n),
      });
      for (const latex of [general, filled])
        expect(textOf(filledIn(latex))).toBe(textOf(katex.renderToString(`\\displaystyle ${latex}`)));
    }),
  );
});

test('an operand keeps its colour', () => {
  expect(filledIn(String.raw`\htmlClass{operand term-3}{1}`)).toContain('operand term-3"');
});

test('decimal commas are parted by semicolons, and a power takes the whole number', () => {
  const [shown] = filledIn(String.raw`\min(0{,}3,\ 0{,}5)+0{,}25^{2}`).match(
    /(?<=class="katex-html".*?>).*/s,
  );
  expect(textOf(shown).replace(/\s/g, '')).toBe('min(0,3;0,5)+0,252');
  expect(filledIn('0{,}25^{2}')).toContain('<msup><mn>0,25</mn><mn>2</mn></msup>');
});
