import type { Session } from '../session.ts';
import { COMPARE_QUESTIONS } from './compare/index.ts';
import { idOf, sheet, text, texts } from './contents.ts';
import { EVALUATE_QUESTIONS } from './evaluate/index.ts';
import { explanation } from './explanation.ts';
import { INSIDE_QUESTIONS } from './inside/index.ts';
import { LESSON_QUESTIONS } from './lessons/index.ts';
import { plots } from './plots.ts';
import { ranking } from './ranking.ts';
import { alternatives, proposal, relevance } from './relevance.ts';
import { complete, notices } from './words.ts';

/** All that a panel can ask about the open collection. */
const QUESTIONS = {
  alternatives,
  complete,
  explanation,
  idOf,
  /** For whatever has to change in the same frame as the answers. */
  nothing: (() => undefined) as (session: Session, request: { query: string }) => undefined,
  notices,
  plots,
  proposal,
  ranking,
  relevance,
  sheet,
  text,
  texts,
  ...COMPARE_QUESTIONS,
  ...INSIDE_QUESTIONS,
  ...EVALUATE_QUESTIONS,
  ...LESSON_QUESTIONS,
};

export type Question = keyof typeof QUESTIONS;
export type RequestOf<Name extends Question> = Parameters<(typeof QUESTIONS)[Name]>[1];
export type AnswerTo<Name extends Question> = ReturnType<(typeof QUESTIONS)[Name]>;

export const answer = (session: Session, name: Question, request: unknown): unknown =>
  QUESTIONS[name](session, request as never);
