import type { Zone } from '../collection.ts';
import { notice, SoftboolError, type Code, type Notice, type Span, type Values } from '../problems.ts';
import { lex, settleSigns, startsOperand, type Lexeme } from './lexer.ts';
import type { Dialect } from './dialect.ts';
import { childrenOf, negate, timesWeight, type Operator, type QueryNode, type Term } from './tree.ts';

export const QUERY_LIMITS = { characters: 20_000, terms: 2_000, depth: 100 };

export interface ParsedQuery {
  /** Absent for an empty query. */
  tree: QueryNode | undefined;
  notices: Notice[];
}

const isRemoved = (node: QueryNode): boolean =>
  node.weight === 0 || (node.kind !== 'term' && childrenOf(node).every(isRemoved));

const spanOf = ({ start, end }: Span) => ({ start, end });

/** Recursive descent: NOT binds tightest, then AND, then OR. Throws a SoftboolError with a span. */
export function parseQuery(query: string, dialect: Dialect = { language: 'en', matrix: false }): ParsedQuery {
  function fail(code: Code, span: Span, values: Values = {}): never {
    throw new SoftboolError(code, { text: query.slice(span.start, span.end), ...values }, spanOf(span));
  }

  const { characters, terms, depth: maxDepth } = QUERY_LIMITS;
  if (query.length > characters) {
    throw new SoftboolError('queryTooLong', { limit: characters }, { start: characters, end: query.length });
  }
  const lexemes = settleSigns([...lex(query, dialect)]);
  const oneTooMany = lexemes.filter(({ type }) => type === 'words')[terms];
  if (oneTooMany) fail('tooManyTerms', oneTooMany, { limit: terms });

  const notices: Notice[] = [];
  let at = 0;
  let depth = 0;
  let zone: Zone | undefined;

  const accept = <Type extends Lexeme['type']>(type: Type) =>
    lexemes[at]?.type === type ? (lexemes[at++] as Lexeme & { type: Type }) : undefined;

  function nested<Result>(opener: Span, read: () => Result) {
    if (++depth > maxDepth) fail('tooDeep', opener, { limit: maxDepth });
    const result = read();
    depth--;
    return result;
  }

  /** Names what is wrong with the lexeme that no rule could take. */
  function unexpected(): never {
    const [previous, current] = [lexemes[at - 1], lexemes[at]];
    if (current?.type === 'caret') fail('strayWeight', current);
    if (current?.type === 'near' && previous) fail('nearOperand', current);
    if (previous?.type === 'open' && !current) fail('unclosedBracket', previous);
    if (previous?.type === 'open' && current?.type === 'close') {
      fail('emptyBrackets', { start: previous.start, end: current.end });
    }
    const operator = previous?.type === 'caret' ? lexemes[at - 2] : previous;
    if (operator && ['and', 'or', 'not', 'zone', 'comma'].includes(operator.type))
      fail('missingAfter', operator);
    return fail(current!.type === 'close' ? 'unopenedBracket' : 'missingBefore', current!);
  }

  function run(kind: Operator, operand: () => QueryNode): QueryNode {
    const operands = [operand()];
    let p: number | undefined;
    while (accept(kind) || (kind === 'and' && startsOperand(lexemes[at]))) {
      const mark = accept('caret');
      if (mark && mark.value < 1) fail('pBelowOne', mark, { p: mark.value });
      if (mark && p !== undefined && mark.value !== p) fail('mixedP', mark);
      p = mark?.value ?? p;
      operands.push(operand());
    }
    return operands.length === 1
      ? operands[0]!
      : { kind, operands, weight: 1, ...(p !== undefined && { p }) };
  }

  const expression = () => run('or', () => run('and', unary));

  function unary(): QueryNode {
    const not = accept('not');
    if (not) return negate(nested(not, unary));
    const prefix = accept('zone');
    if (!prefix) return weighted(primary());
    if (dialect.matrix) fail('notInMatrix', prefix);
    if ((zone && zone !== prefix.zone) || lexemes[at]?.type === 'zone') fail('zoneInZone', prefix);
    const outer = zone;
    zone = prefix.zone;
    const node = unary();
    zone = outer;
    return node;
  }

  function weighted(node: QueryNode) {
    const caret = accept('caret');
    if (!caret) return node;
    const result = timesWeight(node, caret.value);
    return Number.isFinite(result.weight) ? result : fail('weightTooLarge', caret);
  }

  function bracketed<Result>(read: () => Result) {
    const open = accept('open') ?? unexpected();
    const result = nested(open, read);
    if (!lexemes[at]) fail('unclosedBracket', open);
    return accept('close') ? result : unexpected();
  }

  function primary(): QueryNode {
    const first = accept('words');
    if (first) return term(first);
    const call = accept('call');
    if (!call) return bracketed(expression);
    const operands = bracketed(() => {
      // Some systems leave the commas out, and a space here never means AND.
      const list = [unary()];
      while (accept('comma') || startsOperand(lexemes[at])) list.push(unary());
      return list;
    });
    if (call.connective === 'not')
      return operands.length === 1 ? negate(operands[0]!) : fail('notArity', call);
    return operands.length === 1 ? operands[0]! : { kind: call.connective, operands, weight: 1 };
  }

  function term(first: Lexeme & { type: 'words' }): Term {
    const span = spanOf(first);
    if (first.beforeColon) notices.push(notice('notAZone', { word: first.words.text }, span));
    const node: Term = { kind: 'term', words: first.words, weight: 1, span, ...(zone && { zone }) };
    const near = accept('near');
    if (!near) return node;
    if (dialect.matrix) fail('notInMatrix', near);
    const second = accept('words') ?? fail('nearOperand', near);
    const another = accept('near');
    if (another) fail('nearChain', another);
    return {
      ...node,
      near: { distance: near.distance, words: second.words },
      span: { ...span, end: second.end },
    };
  }

  if (lexemes.length === 0) return { tree: undefined, notices };
  const tree = expression();
  if (lexemes[at]) unexpected();
  if (isRemoved(tree)) fail('nothingLeft', { start: 0, end: query.length });
  return { tree, notices };
}
