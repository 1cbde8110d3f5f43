import { t } from 'i18next';
import { upTo } from '../../engine/exercises/dice.ts';
import type { NumberPart, Question } from '../../engine/exercises/question.ts';
import { scoringWith, type Task } from '../../engine/exercises/task.ts';
import { DEFAULT_SETTINGS } from '../../engine/ranking/run.ts';
import { openDocuments } from '../../state/open-documents.ts';
import { toParams } from '../../state/params.ts';
import { runParams } from '../../state/run-params.ts';
import { useVisit } from './setup.ts';
import { documentName, inWords, termWords } from './wording.ts';

/** What a kind needs besides its query and model. Two documents that swap are shown where they tie. */
function settingsFor(question: Question) {
  if (question.type === 'swap') return { p: (question.parts[0] as NumberPart).key.toFixed(4) };
  if (question.type !== 'precision') return {};
  const { threshold, relevant, rows } = question;
  const others = upTo(rows.length).filter((document) => !relevant.includes(document));
  return { threshold, relevant: relevant.map(documentName), notRelevant: others.map(documentName) };
}

/** One term has no plot. So each document gets a smaller weight for a second, which fuzzy OR leaves out of the score. */
const onThePlane = ({ rows }: Task): Task => ({
  query: 'a OR b',
  scoring: scoringWith({ model: 'fuzzy' }),
  rows: rows.map(([score], i) => {
    const smaller = Number(((score! * ((i % 3) + 1)) / 4).toFixed(2));
    return i % 2 === 0 ? [score!, smaller] : [smaller, score!];
  }),
});

export async function openInPlayground(question: Question, number: number) {
  const { query, scoring, rows } = question.type === 'precision' ? onThePlane(question) : question;
  const documents = rows.map((row, i) => ({
    id: documentName(i + 1),
    weights: Object.fromEntries(row.map((weight, term) => [termWords()[term]!, weight])),
  }));
  const run = { ...DEFAULT_SETTINGS, ...scoring, query: inWords(query) };
  await openDocuments(
    t('exercises.collection', { number }),
    documents,
    { ...runParams(run), ...toParams(settingsFor(question)) },
    { key: 'exercises.opened', values: { number } },
  );
  // Not before, since the sheet is mounted once more while the collection changes.
  useVisit.setState({ left: question.id });
}
