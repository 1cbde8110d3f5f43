import type { Session } from '../session.ts';
import { idOf, sheet, text, texts } from './contents.ts';
import { explanation } from './explanation.ts';
import type { ON_DEMAND } from './on-demand.ts';
import { plots } from './plots.ts';
import { ranking } from './ranking.ts';
import { alternatives, proposal, relevance } from './relevance.ts';
import { complete, nothing, notices } from './words.ts';

const AT_HAND = {
  alternatives,
  complete,
  explanation,
  idOf,
  nothing,
  notices,
  plots,
  proposal,
  ranking,
  relevance,
  sheet,
  text,
  texts,
};

/** All that a panel can ask about the open collection. */
type Questions = typeof AT_HAND & typeof ON_DEMAND;

export type Question = keyof Questions;
export type RequestOf<Name extends Question> = Parameters<Questions[Name]>[1];
export type AnswerTo<Name extends Question> = ReturnType<Questions[Name]>;

const loaded: Partial<Questions> = { ...AT_HAND };

export async function answer(session: Session, name: Question, request: unknown): Promise<unknown> {
  if (!loaded[name]) Object.assign(loaded, (await import('./on-demand.ts')).ON_DEMAND);
  return loaded[name]!(session, request as never);
}
