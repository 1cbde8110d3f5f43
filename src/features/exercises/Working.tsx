import type { Question } from '../../engine/exercises/question.ts';
import { planFor, valuesOf } from '../../engine/exercises/task.ts';
import { printQuery } from '../../engine/query/print.ts';
import { nodesOf } from '../../engine/ranking/plan.ts';
import { WorkedClause } from '../../figures/WorkedClause.tsx';
import { Worded } from './Given.tsx';
import { inWords, termWords } from './wording.ts';

export const wordedPlan = ({ query }: Question) => planFor(inWords(query), termWords());

/** The operators in the order of working them out by hand: from the left, and each after its operands. */
export const stepsOf = (question: Question) =>
  nodesOf(wordedPlan(question))
    .filter((node) => node.kind !== 'term')
    .sort((a, b) => (`${a.path}~` < `${b.path}~` ? -1 : 1));

/** One document's score, a formula for each operator. */
export function Working({ question, row, name }: { question: Question; row: number[]; name?: string }) {
  const steps = stepsOf(question);
  const values = valuesOf(question, row);
  return (
    <ol className="exercise-steps">
      {steps.map((step) => (
        <li key={step.path} data-formula={[name, printQuery(step)].filter(Boolean).join(': ')}>
          {steps.length > 1 && (
            <p className="small">
              <Worded query={printQuery(step)} />
            </p>
          )}
          <WorkedClause node={step} values={values} scoring={question.scoring} />
        </li>
      ))}
    </ol>
  );
}
