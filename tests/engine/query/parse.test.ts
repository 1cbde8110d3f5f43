import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SoftboolError } from '../../../src/engine/problems.ts';
import { parseQuery } from '../../../src/engine/query/parse.ts';
import { printQuery } from '../../../src/engine/query/print.ts';
import { queries, queryText } from '../../support/arbitraries.ts';
import { errorOf } from '../../support/engine.ts';

const read = (query, dialect?) => printQuery(parseQuery(query, dialect).tree);
const withoutSpans = (tree) =>
  JSON.stringify(tree, (key, value) => (key === 'span' ? undefined : value === Infinity ? '∞' : value));

test.each([
  ['a b OR c', '(a AND b) OR c'],
  ['a && b || c ∧ d \\/ e', '(a AND b) OR (c AND d) OR e'],
  ['a и b или не c', '(a AND b) OR NOT c'],
  ['a NOT b', 'a AND NOT b'],
  ['a ! b ~c ¬d -e', 'a AND NOT b AND NOT c AND NOT d AND NOT e'],
  ['owl! fox?, hen - elk ~', 'owl AND fox AND hen AND elk'],
  ['!!a', 'NOT NOT a'],
  ['+a + b OR +c+', '(a AND b) OR c'],
  ['c++ + c#', 'c++ AND c#'],
  ['(a OR b) OR c', '(a OR b) OR c'],
  ['a AND b AND^3 c d', 'a AND^3 b AND^3 c AND^3 d'],
  ['a ∨^inf b', 'a OR^∞ b'],
  ['(NOT a)^0.5 b', 'NOT a^0.5 AND b'],
  ['NOT (a^0.1)^3', 'NOT a^0.3'],
  ['„red fox“^0,5', '"red fox"^0.5'],
  ['Title:(a OR "b c") text: d*', '(title:a OR title:"b c") AND text:d*'],
  ['NOT "red fox" near/2 hen^2', 'NOT ("red fox" NEAR/2 hen)^2'],
  ['"red fox"-like (pre)-war –cold -.NET', '"red fox" AND like AND pre AND war AND NOT cold AND NOT NET'],
  ['（a ∪ b）＾2 ∩ title：c', '(a OR b)^2 AND title:c'],
  ['#or(a b)', 'a OR b'],
  ['near the sea', 'near AND the AND sea'],
  ["#q3= #and ('a', #or ('not', 'b-c'), #not ('d*') );", 'a AND ("not" OR b-c) AND NOT d*'],
])('reads %s as %s', (query, reading) => expect(read(query)).toBe(reading));

test('I, O and NO are operators only in Catalan', () => {
  expect(read('gat o no gos', { language: 'ca', matrix: false })).toBe('gat OR NOT gos');
  expect(read('gat o gos')).toBe('gat AND "o" AND gos');
});

test.each([
  ['(a (b)', 'unclosedBracket', '('],
  ['a ()', 'emptyBrackets', '()'],
  ['OR a', 'missingBefore', 'OR'],
  ['(a AND^2) b', 'missingAfter', 'AND'],
  ['title:', 'missingAfter', 'title:'],
  ['a^2^3', 'strayWeight', '^3'],
  ['a^1e3', 'badNumber', '^1e3'],
  ['a^-1', 'badNumber', '^-1'],
  ['a^1/2', 'badNumber', '^1/2'],
  ['a^inf', 'weightTooLarge', '^inf'],
  ['a AND^2 b AND^3 c', 'mixedP', '^3'],
  ['(a^0 OR NOT b^0)', 'nothingLeft', '(a^0 OR NOT b^0)'],
  ['a NEAR/2 b NEAR/3 c', 'nearChain', 'NEAR/3'],
  ['(a OR b) NEAR/2 c', 'nearOperand', 'NEAR/2'],
  ['a NEAR b', 'nearDistance', 'NEAR'],
  ['a NEAR/0 b', 'nearDistance', 'NEAR/0'],
  ['title:(text:a)', 'zoneInZone', 'text:'],
  ['"red fox"~3', 'foreignTilde', '~3'],
  ['(red fox)~2', 'foreignTilde', '~2'],
  ['cancer.mp', 'foreignField', 'cancer.mp'],
  ['ts=(cancer)', 'foreignField', 'ts='],
  ['TITLE(cancer)', 'foreignField', 'TITLE'],
  ['a /3 b', 'foreignProximity', '/3'],
  ['a NEXT b', 'foreignProximity', 'NEXT'],
  ['#1(a b)', 'foreignOperator', '#1'],
  ['cancer [tiab]', 'foreignField', '[tiab]'],
  ['cancer.ti,ab.', 'foreignField', 'cancer.ti,ab.'],
  ['[a OR b] c', 'foreignBracket', '['],
  ['a W/3 b', 'foreignProximity', 'W/3'],
  ['a ADJ2 b', 'foreignProximity', 'ADJ2'],
  ['#sum(a b)', 'foreignOperator', '#sum'],
  ['*ing', 'foreignWildcard', '*ing'],
  ['wom?n', 'foreignWildcard', 'wom?n'],
  ['child$2', 'foreignTruncation', 'child$2'],
  ['"red fo*"', 'wildcardInPhrase', '"red fo*"'],
  ['a ""', 'emptyPhrase', '""'],
])('refuses %s with %s at %s', (query, code, underlined) => {
  const error = errorOf(() => parseQuery(query));
  expect([error.code, query.slice(error.span.start, error.span.end)]).toEqual([code, underlined]);
  expect(error.message).not.toMatch(/undefined|{{/);
});

test.each(['a*', 'title:a', 'a NEAR/2 b'])('a matrix refuses %s', (query) => {
  expect(errorOf(() => parseQuery(query, { language: 'en', matrix: true })).code).toBe('notInMatrix');
});

test.each([
  ['queryTooLong', (n) => 'a'.repeat(n), 20_000],
  ['tooManyTerms', (n) => 'a '.repeat(n), 2_000],
  ['tooDeep', (n) => `${'('.repeat(n)}a${')'.repeat(n)}`, 100],
  ['tooDeep', (n) => `${'NOT '.repeat(n)}a`, 100],
])('%s comes just past the limit', (code, query, limit) => {
  expect(parseQuery(query(limit)).tree).toBeDefined();
  expect(errorOf(() => parseQuery(query(limit + 1)))).toMatchObject({ code, values: { limit } });
});

test('a word before a colon that is no zone gets a notice', () => {
  expect(parseQuery('author:smith').notices).toMatchObject([
    { code: 'notAZone', span: { start: 0, end: 6 } },
  ]);
});

const fragments = fc.constantFrom(
  ...[
    ' ',
    ' ',
    ' ',
    'a',
    'b',
    'é',
    'я',
    '图',
    '7',
    'AND',
    'or',
    'NOT',
    'no',
    'NEAR/2',
    'title:',
    '#and(',
    'c++',
    '^2',
    '^0',
    '^.0000001',
  ],
  ...'()"\'«»,:;*?$#-+!~&|^./\\·\u00ad\u0301😀',
);
const typed = fc.array(fragments, { maxLength: 9 }).map((parts) => parts.join(''));

test('any text is read or refused with a span, and what is read prints back to the same tree', () => {
  fc.assert(
    fc.property(
      fc.oneof({ arbitrary: typed, weight: 20 }, queries().map(queryText)),
      fc.boolean(),
      (query, matrix) => {
        const dialect = { language: 'ca', matrix };
        let tree;
        try {
          ({ tree } = parseQuery(query, dialect));
        } catch (error) {
          expect(error).toBeInstanceOf(SoftboolError);
          expect(error.span.start >= 0 && error.span.end <= query.length).toBe(true);
        }
        if (tree) expect(withoutSpans(parseQuery(printQuery(tree), dialect).tree)).toBe(withoutSpans(tree));
      },
    ),
    { numRuns: fc.readConfigureGlobal().numRuns * 25 },
  );
});
