import { shown } from '../checks.ts';
import type { Collection, Topic } from '../collection.ts';
import type { Index } from '../indexing/build-index.ts';
import { documentNumbers } from '../indexing/document-numbers.ts';
import { notice, SoftboolError, type Notice } from '../problems.ts';
import { printWord } from '../query/print.ts';
import { stopWordsOf } from '../text/stop-words.ts';
import { tokenise } from '../text/tokens.ts';
import { treeOf } from '../query/query-text.ts';
import type { Relevant } from './ties.ts';

export type TestCollection = Pick<Collection, 'topics' | 'judgments'>;

export interface JudgedTopic {
  id: string;
  query: string;
  relevant: Relevant[];
}

export interface LeftOut {
  id: string;
  reason: Notice;
  /** What is wrong with its query, and where. */
  cause?: Notice;
}

/** A request in plain language as a query: an OR of its words, each term once, stop words aside. */
function requestQuery({ vocabulary: { analyser }, analysis, kind }: Index, request: string) {
  if (kind !== 'text') return [...new Set(request.match(/[^\s"]+/g))].map(printWord).join(' OR ');
  const stopWords = stopWordsOf(analysis.language);
  const words = new Map<string, string>();
  for (const { form, start, end } of tokenise(request)) {
    const term = analyser.termOf(form);
    if (!stopWords.has(form) && !words.has(term)) words.set(term, request.slice(start, end));
  }
  return [...words.values()].map(printWord).join(' OR ');
}

/** Each topic's relevant documents. Of two judgments on one document, the later holds. */
function relevantByTopic(index: Index, judgments: Collection['judgments']) {
  const grades = new Map<string, Map<string, number>>();
  for (const { topic, document, grade } of judgments) {
    if (!Number.isFinite(grade))
      throw new RangeError(`A judgment's grade must be a number; got ${shown(grade)}.`);
    const id = String(topic);
    grades.set(id, (grades.get(id) ?? new Map<string, number>()).set(String(document), grade));
  }
  const numbers = documentNumbers(index);
  return (topic: string): Relevant[] =>
    [...(grades.get(topic) ?? [])]
      .filter(([, grade]) => grade > 0)
      .map(([id, grade]) => ({ document: numbers.get(id), grade }));
}

function faultOf(index: Index, { id, query, relevant }: JudgedTopic): LeftOut | undefined {
  if (relevant.length === 0) return { id, reason: notice('topicWithoutRelevant', { id }) };
  try {
    return treeOf(index, query) ? undefined : { id, reason: notice('topicWithoutWords', { id }) };
  } catch (error) {
    if (!(error instanceof SoftboolError)) throw error;
    const cause = error.toNotice();
    return { id, reason: notice('topicUnreadable', { id, reason: cause }), cause };
  }
}

export function checkSomeLeft(topics: unknown[], leftOut: LeftOut[]) {
  if (topics.length > 0) return;
  const { reason } = leftOut.findLast(({ reason }) => reason.code !== 'topicNotBoolean')!;
  throw new SoftboolError('noTopicLeft', { reason });
}

export const isBoolean = ({ query }: Topic) => Boolean(query?.trim());

/** The topics that can be evaluated, and why the others cannot. */
export function selectTopics(index: Index, collection: TestCollection) {
  if (!collection?.topics?.length) throw new SoftboolError('noTopics');
  if (!collection.judgments?.length) throw new SoftboolError('noJudgments');
  const relevantTo = relevantByTopic(index, collection.judgments);
  const someAreBoolean = collection.topics.some(isBoolean);
  const topics: JudgedTopic[] = [];
  const leftOut: LeftOut[] = [];

  for (const given of collection.topics) {
    const id = String(given.id);
    if (someAreBoolean && !isBoolean(given)) {
      leftOut.push({ id, reason: notice('topicNotBoolean', { id }) });
      continue;
    }
    const query = someAreBoolean ? given.query! : requestQuery(index, given.text ?? '');
    const topic = { id, query, relevant: relevantTo(id) };
    const fault = faultOf(index, topic);
    if (fault) leftOut.push(fault);
    else topics.push(topic);
  }
  checkSomeLeft(topics, leftOut);
  return { topics, leftOut };
}
