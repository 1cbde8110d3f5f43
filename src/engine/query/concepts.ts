import { SoftboolError } from '../problems.ts';
import { joined, type ClauseSettings } from './joined.ts';
import type { Dialect } from './dialect.ts';
import { parseQuery } from './parse.ts';
import { printQuery } from './print.ts';
import { negate, type QueryNode, type Term } from './tree.ts';

/** A row of synonyms, joined by OR. */
export interface Concept extends ClauseSettings {
  terms: Term[];
  excluded: boolean;
}

/** Rows joined by AND. They keep the written order, weights and p's, so an edit changes nothing else. */
export interface Concepts extends ClauseSettings {
  rows: Concept[];
}

const isTerm = (node: QueryNode) => node.kind === 'term';

function conceptOf(node: QueryNode): Concept | undefined {
  const excluded = node.kind === 'not';
  const inner = excluded ? node.operand : node;
  if (inner.kind === 'term') return { terms: [inner], excluded, weight: excluded ? node.weight : 1 };
  if (inner.kind !== 'or' || !inner.operands.every(isTerm)) return undefined;
  return { terms: inner.operands, excluded, weight: node.weight, p: inner.p };
}

/** The query as rows; nothing if it has another shape. */
export function conceptsOf(tree: QueryNode | undefined): Concepts | undefined {
  if (!tree) return { rows: [], weight: 1 };
  const rows = (tree.kind === 'and' ? tree.operands : [tree]).map(conceptOf);
  if (!rows.every((row) => row !== undefined)) return undefined;
  return tree.kind === 'and' ? { rows, weight: tree.weight, p: tree.p } : { rows, weight: 1 };
}

/** The rows as a query. Those without a term are left out. */
export function printConcepts(concepts: Concepts) {
  const operands = concepts.rows
    .filter(({ terms }) => terms.length > 0)
    .map((row) => (row.excluded ? negate(joined('or', row.terms, row)) : joined('or', row.terms, row)));
  return operands.length > 0 ? printQuery(joined('and', operands, concepts)) : '';
}

/** Adds terms to a row, or as a new row: after the last concept, and so before the exclusions that follow it. */
export function withTerms(
  concepts: Concepts,
  row: number | 'concept' | 'exclusion',
  terms: Term[],
): Concepts {
  const { rows } = concepts;
  if (typeof row === 'number')
    return { ...concepts, rows: rows.with(row, { ...rows[row]!, terms: [...rows[row]!.terms, ...terms] }) };
  const excluded = row === 'exclusion';
  const at = excluded ? rows.length : rows.findLastIndex((each) => !each.excluded) + 1;
  return { ...concepts, rows: rows.toSpliced(at, 0, { terms, excluded, weight: 1 }) };
}

/** Removes one term of a row, or all of them. */
export function withoutTerms(concepts: Concepts, row: number, term?: number): Concepts {
  const old = concepts.rows[row]!;
  const terms = term === undefined ? [] : old.terms.toSpliced(term, 1);
  return { ...concepts, rows: concepts.rows.with(row, { ...old, terms }) };
}

/** Whatever stands between commas or semicolons. One inside quotes or a weight separates nothing. */
const ENTRY = /(?:["“„«][^"“”»]*["“”»]|\^\d*,\d|[^,;])+/g;

function termsOf(node: QueryNode, entry: string, dialect: Dialect): Term[] {
  if (node.kind === 'term') return [node];
  if (node.kind === 'or') return node.operands.flatMap((operand) => termsOf(operand, entry, dialect));
  if (node.kind === 'and' && node.operands.every(isTerm)) {
    const words = entry.slice(node.operands[0]!.span.start, node.operands.at(-1)!.span.end);
    const isPlain = node.operands.every(({ weight, zone }) => weight === 1 && !zone);
    if (isPlain && !/\bAND\b|NEAR\/|["“”„«»&∧()]/.test(words)) return readSynonyms(`"${words}"`, dialect);
  }
  throw new SoftboolError('notSynonyms');
}

/** What someone types into a row. Words side by side are one phrase there, since a row holds no AND. */
export const readSynonyms = (typed: string, dialect: Dialect): Term[] =>
  (typed.match(ENTRY) ?? []).flatMap((entry) => {
    const { tree } = parseQuery(entry, dialect);
    return tree ? termsOf(tree, entry, dialect) : [];
  });
