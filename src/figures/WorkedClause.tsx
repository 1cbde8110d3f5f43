import { use } from 'react';
import { modelOf } from '../engine/models/index.ts';
import { wordsKey, type Path } from '../engine/query/tree.ts';
import type { Plan } from '../engine/ranking/plan.ts';
import type { Scoring } from '../engine/ranking/run.ts';
import { operationOf } from '../engine/ranking/score.ts';
import { Formula, latexNumber as n } from './Formula.tsx';
import { colourOf, TermColours } from './terms.tsx';
import './WorkedClause.css';

interface Props {
  node: Exclude<Plan, { kind: 'term' }>;
  values: ReadonlyMap<Path, number>;
  scoring: Scoring;
}

/** Past this many operands the filled-in formula is too long to read. */
const OPERANDS_FILLED = 24;

/** One node's formula: in symbols, with the numbers filled in, and worked out. */
export function WorkedClause({ node, values, scoring }: Props) {
  const colours = use(TermColours);
  const valueOf = ({ path }: Plan) => values.get(path)!;
  const operand = (each: Plan) =>
    each.kind === 'term'
      ? String.raw`\htmlClass{operand term-${colourOf(colours, wordsKey(each.words))}}{${n(valueOf(each))}}`
      : n(valueOf(each));

  let formula = { general: '1-d', filled: '' };
  if (node.kind === 'not') formula.filled = `1-${operand(node.operand)}`;
  else {
    const operation = operationOf(node, scoring);
    const weighted = operation.weights.some((weight) => weight !== 1);
    const worked = {
      ...operation,
      weighted,
      n,
      values: node.operands.map(valueOf),
      d: node.operands.map(operand),
    };
    formula = modelOf(scoring.model).formula(worked);
  }
  const isReadable = node.kind === 'not' || node.operands.length <= OPERANDS_FILLED;

  return (
    <div className="worked" tabIndex={0}>
      <span className="muted">
        <Formula latex={formula.general} />
      </span>
      {isReadable && <Formula latex={`{}=${formula.filled}`} />}
      <Formula latex={String.raw`{}=\mathbf{${n(valueOf(node))}}`} />
    </div>
  );
}
