import { t } from 'i18next';
import type { Assignment } from '../../engine/exercises/assignment.ts';
import type { Question } from '../../engine/exercises/question.ts';
import { TERMS } from '../../engine/exercises/task.ts';
import { modelOf } from '../../engine/models/index.ts';
import type { Piece } from '../../engine/ranking/highlight.ts';
import { fixed, plain } from '../../ui/format.ts';

export const termWords = () => TERMS.map((term) => t(`exercises.terms.${term as 'a'}`));

/** A question's query with words for its letters. */
export const inWords = (query: string) =>
  query.replace(/\b[a-d]\b/g, (term) => termWords()[TERMS.indexOf(term)]!);

export const piecesOf = (worded: string): Piece[] =>
  worded.split(/(\p{L}+)/u).map((text) => (termWords().includes(text) ? { text, term: text } : { text }));

export const documentName = (number: number) => `D${number}`;
export const documentList = (numbers: number[]) => numbers.map(documentName).join(', ');

export const titleOf = ({ title }: Assignment) => title.trim() || t('exercises.untitled');

/** A key, or where a slip leads. */
export const answerText = (answer: number | number[]) =>
  typeof answer === 'number' ? fixed(answer) : documentList(answer);

/** The question in a sentence or two, with only the parameter that its operator uses. */
export function taskText(question: Question) {
  const { kind, scoring, query } = question;
  const used = modelOf(scoring.model).parameters.find(
    ({ operator }) => !operator || query.includes(operator.toUpperCase()),
  );
  const value = question.type === 'precision' ? question.threshold : used && scoring[used.name];
  return t(`exercises.tasks.${kind}`, { value: plain(value ?? 0) });
}

/** How exact the answer must be, or how to give it. */
export function formText({ parts: [part] }: Question) {
  return 'tolerance' in part!
    ? t(part.name === 'precision' ? 'exercises.forms.share' : 'exercises.forms.number', {
        tolerance: plain(part.tolerance),
      })
    : t(`exercises.forms.${part!.name}`);
}

/** Without the signs that some system forbids in a file's name. */
export const fileName = (words: string[], ending: string) =>
  `${words
    .map((word) =>
      word
        .replace(/[\s\\/:*?"<>|]+/g, ' ')
        .trim()
        .slice(0, 50),
    )
    .join(' - ')}.${ending}`;
