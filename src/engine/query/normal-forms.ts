import { SoftboolError } from '../problems.ts';
import { signedTerms, type Plan } from '../ranking/plan.ts';
import { joined } from './joined.ts';
import { negate, type Operator, type QueryNode, type Term } from './tree.ts';

const CLAUSE_LIMIT = 1024;

export const NORMAL_FORMS = {
  cnf: { outer: 'and', inner: 'or' },
  dnf: { outer: 'or', inner: 'and' },
} as const;
export type NormalForm = keyof typeof NORMAL_FORMS;

/** Ascending and distinct. A literal is twice its term's column, plus 1 if it is negated. */
type Literals = number[];

const union = (a: Literals, b: Literals) => [...new Set([...a, ...b])].sort((x, y) => x - y);

/** A clause with both x and NOT x is always true in a CNF and never in a DNF, so it decides nothing. */
const isIdle = (clause: Literals) => clause.some((literal, i) => clause[i + 1] === (literal ^ 1));

function isWithin(small: Literals, large: Literals) {
  let at = 0;
  return small.every((literal) => {
    while (large[at]! < literal) at++;
    return large[at] === literal;
  });
}

/** Drops idle and repeated clauses, and those that a shorter one absorbs, as a does (a AND b). */
function simplified(clauses: Literals[]) {
  const distinct = [...new Map(clauses.map((clause) => [clause.join(), clause])).values()];
  return distinct.filter(
    (clause) =>
      !isIdle(clause) && !distinct.some((other) => other.length < clause.length && isWithin(other, clause)),
  );
}

function checkSize(clauses: number) {
  if (clauses > CLAUSE_LIMIT) throw new SoftboolError('tooManyClauses', { limit: CLAUSE_LIMIT });
}

/** De Morgan's laws carry each NOT down to a term, and the distributive law multiplies the brackets out. */
function clausesOf(node: Plan, outer: Operator, negated: boolean): Literals[] {
  if (node.kind === 'term') return [[node.column * 2 + Number(negated)]];
  if (node.kind === 'not') return clausesOf(node.operand, outer, !negated);
  const parts = node.operands.map((operand) => clausesOf(operand, outer, negated));
  if ((node.kind === outer) !== negated) {
    checkSize(parts.reduce((sum, part) => sum + part.length, 0));
    return simplified(parts.flat());
  }
  // Operands of one clause go first and together, while the product is still small.
  const common = union(parts.filter((part) => part.length === 1).flat(2), []);
  return parts
    .filter((part) => part.length !== 1)
    .reduce(
      (product, part) => {
        checkSize(product.length * part.length);
        return simplified(product.flatMap((a) => part.map((b) => union(a, b))));
      },
      simplified([common]),
    );
}

/**
 * A query with the same strict result, as a list of clauses and as a tree. It has no weights and no own p's,
 * since the clauses that carried them no longer exist.
 */
export function normalForm(plan: Plan, form: NormalForm) {
  const { outer, inner } = NORMAL_FORMS[form];
  const terms = new Map<number, Term>();
  for (const { term } of signedTerms(plan)) {
    if (!terms.has(term.column)) terms.set(term.column, { ...term, weight: 1 });
  }
  const nodeOf = (literal: number): QueryNode =>
    literal & 1 ? negate(terms.get(literal >> 1)!) : terms.get(literal >> 1)!;

  const found = clausesOf(plan, outer, false);
  // The language has no word for "everything" or "nothing", so one idle clause stands for it.
  const first = [...terms.keys()][0]! * 2;
  const clauses = (found.length > 0 ? found : [[first, first + 1]]).map((literals) =>
    joined(inner, literals.map(nodeOf)),
  );
  return { clauses, tree: joined(outer, clauses) };
}
