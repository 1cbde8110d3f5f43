import { recentResults } from '../memo.ts';
import { lex } from './lexer.ts';
import { QUERY_LIMITS } from './parse.ts';
import type { QueryNode, Term, Words } from './tree.ts';

const plainNumber = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 21 });
const caret = (value: number) => `^${plainNumber.format(value)}`;

/** Whether the text reads as itself without quotes. Catalan has the most operator words. */
function standsBare(text: string) {
  try {
    const [first] = lex(text, { language: 'ca', matrix: false });
    return first?.type === 'words' && first.words.text === text;
  } catch {
    return false;
  }
}

// The labels of a query are printed again for every step of a slider.
const recentWords = recentResults<string>(QUERY_LIMITS.terms);

/** A word or label as a query must spell it. */
export const printWord = (text: string) => recentWords(text, () => (standsBare(text) ? text : `"${text}"`));

const printWords = ({ text, truncated }: Words) => (truncated ? `${text}*` : printWord(text));

/** A term without its weight. */
export function printTerm({ words, near, zone }: Term) {
  const body = near
    ? `${printWords(words)} NEAR/${near.distance} ${printWords(near.words)}`
    : printWords(words);
  return zone ? `${zone}:${body}` : body;
}

function print(node: QueryNode, weight: number, isOperand: boolean): string {
  if (node.kind === 'not') return `NOT ${print(node.operand, weight, true)}`;
  const body =
    node.kind === 'term'
      ? printTerm(node)
      : node.operands
          .map((operand) => print(operand, operand.weight, true))
          .join(` ${node.kind.toUpperCase()}${node.p === undefined ? '' : caret(node.p)} `);
  const compound = node.kind !== 'term' || node.near;
  const whole = compound && (isOperand || weight !== 1) ? `(${body})` : body;
  return weight === 1 ? whole : whole + caret(weight);
}

/** The query with every bracket written out. Parsing it gives the same tree. */
export const printQuery = (node: QueryNode) => print(node, node.weight, false);
