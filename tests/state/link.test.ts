import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../src/state/collections/packed.ts';
import { readSetup, writeSetup } from '../../src/state/link.ts';
import { Failure } from '../../src/state/messages.ts';
import { formatParams, parseParams } from '../../src/state/params.ts';
import { DEFAULT_SETUP } from '../../src/state/setup.ts';
import { scoring, unit, weighting } from '../support/arbitraries.ts';

const text = fc.string({ unit: fc.constantFrom(...'aé я%2C&=+#,^():/"\n'), minLength: 1 });
const run = fc
  .tuple(text, scoring(), weighting, unit)
  .map(([query, model, weights, threshold]) => ({ query, ...model, ...weights, threshold }));
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });

test('every setup comes back from its link', () => {
  const changes = fc.record({
    run,
    pin: optional(run),
    doc: optional(text),
    topic: optional(text),
    marks: fc.record({ relevant: fc.array(text), notRelevant: fc.array(text) }),
    node: fc.constantFrom(undefined, '', '0.12'),
    axes: fc.constantFrom(undefined, [1, 0], [2, 'rest']),
    zoom: fc.boolean(),
    source: fc.record({ collection: text, name: text }, { requiredKeys: [] }),
    analysis: fc.record({ language: fc.constant('ca'), stemming: fc.constant(false) }, { requiredKeys: [] }),
  });
  fc.assert(
    fc.property(changes, (change) => {
      const setup = { ...DEFAULT_SETUP, ...change };
      const { hash } = new URL(`http://localhost/#${formatParams(writeSetup(setup))}`);
      expect(readSetup(parseParams(hash))).toEqual({ setup, ignored: [], isLater: false });
    }),
  );
});

test('a link is readable, and leaves the defaults out', () => {
  const setup = {
    ...DEFAULT_SETUP,
    run: { ...DEFAULT_SETUP.run, query: '(owl OR hawk^2) forest', p: Infinity },
  };
  expect(formatParams(writeSetup(setup))).toBe('q=(owl+OR+hawk^2)+forest&p=inf');
});

test('whatever a link holds, what is read from it is a valid setup', () => {
  const names =
    'q model p gammaAnd tf idf zones.title threshold pin axes node view v language relevant __proto__'.split(
      ' ',
    );
  const values = fc.oneof(
    fc.string(),
    fc.constantFrom('NaN', '-1', '1e999', '0,5', 'inf', 'constructor', 'p%3D0', '%'),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...names), values)), (pairs) => {
      const { setup } = readSetup(parseParams(pairs.map((pair) => pair.join('=')).join('&')));
      expect(readSetup(writeSetup(setup))).toMatchObject({ setup, ignored: [] });
    }),
  );
});

test('a link from a later version is recognised', () => expect(readSetup({ v: '2' }).isLater).toBe(true));

test('a packed collection comes back whole, and a cut one gives a message', () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: 'grapheme' }), fc.nat(), async (content, cut) => {
      const data = await pack(new Blob([content]));
      expect(await (await unpack(data)).text()).toBe(content);
      await expect(unpack(data.slice(0, 1 + (cut % (data.length - 1))))).rejects.toBeInstanceOf(Failure);
    }),
    { numRuns: 40 },
  ));
