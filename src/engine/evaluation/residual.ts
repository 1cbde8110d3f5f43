import type { Index } from '../indexing/build-index.ts';
import { notice } from '../problems.ts';
import { documentsBetween, rank } from '../ranking/rank.ts';
import { measureTopic, prepare, summarise, type EvaluateOptions, type TopicResult } from './evaluate.ts';
import { markedEvidence, rankWithFeedback } from './feedback.ts';
import { checkWhole } from './options.ts';
import { checkSomeLeft, type TestCollection } from './topics.ts';

export interface ResidualOptions extends EvaluateOptions {
  /** How many of the top documents the searcher marks; 10 by default. */
  marked?: number;
}

/**
 * Explicit feedback, with the judgments in the searcher's place. Moving a marked document up is no achievement,
 * so the runs before and after are both measured on the residual collection: all but the marked documents.
 */
export function evaluateFeedback(index: Index, collection: TestCollection, options: ResidualOptions = {}) {
  const { settings, topics, leftOut, gatherTopic } = prepare(index, collection, options, { marked: 10 });
  checkWhole('marked', settings.marked, 1000);
  const before: TopicResult[] = [];
  const after: TopicResult[] = [];

  for (const judged of topics) {
    const topic = gatherTopic(judged);
    const { id, query, relevant, gathered } = topic;
    const ranking = rank(gathered, settings);
    const seen = [...documentsBetween(ranking, 0, Math.min(settings.marked, ranking.total)).documents];
    const found = seen.filter((number) => relevant.some(({ document }) => document === number));
    if (found.length === relevant.length) {
      leftOut.push({ id, reason: notice('topicExhausted', { id }) });
      continue;
    }
    const evidence = markedEvidence(
      found,
      seen.filter((document) => !found.includes(document)),
    );
    before.push(measureTopic(topic, { ranking, proposal: undefined }, settings.ties, seen));
    after.push(
      measureTopic(topic, rankWithFeedback(gathered, query, settings, evidence), settings.ties, seen),
    );
  }
  checkSomeLeft(before, leftOut);
  return { before: summarise(before, topics, leftOut), after: summarise(after, topics, leftOut) };
}
