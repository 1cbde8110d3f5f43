import { KINDS, plainName, type Assignment, type Kind } from './assignment.ts';
import { diceOf } from './dice.ts';
import { drawOrder } from './order.ts';
import { drawPrecision } from './precision.ts';
import type { Draw, Question } from './question.ts';
import { drawResultSet } from './result-set.ts';
import { drawScore } from './score.ts';
import { drawSwap } from './swap.ts';

const DRAWS: Record<Kind, Draw> = {
  set: drawResultSet,
  ...drawScore,
  order: drawOrder,
  swap: drawSwap,
  precision: drawPrecision,
};

const isSame = (a: Pick<Question, 'query' | 'rows'>, b: Pick<Question, 'query' | 'rows'>) =>
  a.query === b.query && String(a.rows) === String(b.rows);

/** One student's questions. Each kind has dice of its own, so adding a question changes no other. */
export const sheetOf = ({ title, counts }: Assignment, seed: string): Question[] =>
  KINDS.flatMap((kind) => {
    const dice = diceOf(JSON.stringify([plainName(title), plainName(seed), kind]));
    const questions: Question[] = [];
    while (questions.length < (counts[kind] ?? 0)) {
      const ordinal = questions.length + 1;
      const posed = DRAWS[kind](dice, ordinal);
      if (posed && !questions.some((earlier) => isSame(earlier, posed)))
        questions.push({ ...posed, kind, id: `${kind}-${ordinal}` });
    }
    return questions;
  });
