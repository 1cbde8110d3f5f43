import { KINDS } from '../../../src/engine/exercises/assignment.ts';
import { structured } from '../../support/reference.ts';

export const everyKind = (count, title = '') => ({
  version: 1,
  title,
  counts: Object.fromEntries(KINDS.map((kind) => [kind, count])),
});

/** A question's query as the reference takes it, read with no help from the engine. AND binds tighter than OR. */
export function treeOf(query) {
  const tokens = query.match(/[()]|[^\s()]+/g);
  const accept = (token) => tokens[0] === token && tokens.shift();
  function list(op, operand) {
    const operands = [operand()];
    while (accept(op)) operands.push(operand());
    return operands.length === 1 ? operands[0] : { op, operands, q: 1, not: false };
  }
  const any = () => list('OR', () => list('AND', one));
  function one() {
    if (accept('NOT')) return { ...one(), not: true };
    if (accept('(')) return [any(), accept(')')][0];
    const [term, q = 1] = tokens.shift().split('^');
    return { column: 'abcd'.indexOf(term), q: Number(q), not: false };
  }
  return any();
}

export const referenceScores = ({ query, rows, scoring }, change = {}) =>
  rows.map((row) => structured(treeOf(query), ({ column }) => row[column], { ...scoring, ...change }));
