import type { Gathered } from './gather.ts';
import { isClause, signedTerms, type Plan, type PlanClause } from './plan.ts';
import { scoreProfiles } from './profiles.ts';
import { DEFAULT_SETTINGS } from './run.ts';
import { valueScorer } from './score.ts';

export const SET_KINDS = ['terms', 'clauses'] as const;
export type SetKind = (typeof SET_KINDS)[number];

/** Circles can show every overlap of three sets, and of no more. */
const MOST_SETS = 3;

/** A query seen as a function of a few sets. */
export interface Sets {
  sets: Plan[];
  /** The query with each set as a term, whose column is its place in `sets` and whose word is its letter. */
  shape: Plan;
}

export const letterOf = (set: number) => String.fromCharCode(65 + set);

const strictly = (node: Plan) => valueScorer(node, { ...DEFAULT_SETTINGS, model: 'boolean' });
const underNots = (node: Plan): Plan => (node.kind === 'not' ? underNots(node.operand) : node);

/** Strict AND and OR are associative, so the operands past the second can stand as one. */
function grouped(clause: PlanClause): Plan[] {
  const { operands } = clause;
  if (operands.length <= MOST_SETS) return operands;
  return [...operands.slice(0, MOST_SETS - 1), { ...clause, operands: operands.slice(MOST_SETS - 1) }];
}

/** The query over its terms, or over the operands of its top operator. */
export function setsOf(plan: Plan, kind: SetKind): Sets {
  const sets: Plan[] = [];
  function shapeOf(node: Plan, isTop: boolean): Plan {
    const bare = { weight: 1, path: node.path };
    if (node.kind === 'not') return { ...bare, kind: 'not', operand: shapeOf(node.operand, isTop) };
    if (isClause(node) && (isTop || kind === 'terms')) {
      const operands = kind === 'terms' ? node.operands : grouped(node);
      return { ...bare, kind: node.kind, operands: operands.map((operand) => shapeOf(operand, false)) };
    }
    const same = sets.findIndex(
      (set) => set.kind === 'term' && node.kind === 'term' && set.column === node.column,
    );
    const column = same < 0 ? sets.push({ ...node, weight: 1 }) - 1 : same;
    const words = { text: letterOf(column), forms: [letterOf(column)], truncated: false };
    return { ...bare, kind: 'term', column, words, span: { start: 0, end: 0 } };
  }
  return { shape: shapeOf(plan, true), sets };
}

/** The ways to draw a query that give different pictures, the finest first. */
export function setKindsOf(plan: Plan): SetKind[] {
  if (new Set(signedTerms(plan).map(({ term }) => term.column)).size > MOST_SETS) return ['clauses'];
  const top = underNots(plan);
  return isClause(top) && top.operands.map(underNots).some(isClause) ? ['terms', 'clauses'] : ['terms'];
}

/** Each profile's region. A region is a row of the truth table read in binary, with the first set highest. */
function regionsOf({ profiles }: Gathered, sets: Plan[]) {
  const scorers = sets.map(strictly);
  return scoreProfiles(
    profiles,
    (row, held) => scorers.reduce((region, holds) => region * 2 + holds(row, held), 0),
    true,
  );
}

const innerFirst = (node: Plan): Plan[] =>
  node.kind === 'term'
    ? []
    : [...(isClause(node) ? node.operands : [node.operand]).flatMap(innerFirst), node];

/** One row a region. `steps` are the clauses on the way to the whole, if there are no more than `mostSteps`. */
export function truthTable(gathered: Gathered, { sets, shape }: Sets, mostSteps: number) {
  const inner = innerFirst(shape).slice(0, -1);
  const steps = inner.length <= mostSteps ? inner : [];
  const rows = Array.from({ length: 2 ** sets.length }, (_, region) => {
    const inputs = Float64Array.from(sets, (_, set) => (region >> (sets.length - 1 - set)) & 1);
    const holds = (node: Plan) => strictly(node)(inputs) === 1;
    return { inputs: [...inputs].map(Boolean), steps: steps.map(holds), matches: holds(shape), count: 0 };
  });
  const regions = regionsOf(gathered, sets);
  regions.forEach((region, profile) => (rows[region]!.count += gathered.profiles.sizes[profile]!));
  return { steps, rows, regions };
}
