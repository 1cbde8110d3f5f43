import type { Judgment } from '../collection.ts';
import { trecField } from '../formats/trec-field.ts';
import type { Index } from '../indexing/build-index.ts';
import { documentsBetween } from '../ranking/rank.ts';
import { prepare, type EvaluateOptions } from './evaluate.ts';
import { rankWithFeedback } from './feedback.ts';
import type { TestCollection } from './topics.ts';

export interface TrecRunOptions extends EvaluateOptions {
  /** The run's name, in the last column. */
  tag?: string;
}

const line = (...fields: (string | number)[]) => `${fields.map(trecField).join(' ')}\n`;

export const writeQrels = (judgments: Judgment[]) =>
  judgments.map(({ topic, document, grade }) => line(topic, 0, document, grade)).join('');

/** The retrieved documents of every topic that `evaluate` would measure. trec_eval orders the ties itself. */
export function writeTrecRun(index: Index, collection: TestCollection, options: TrecRunOptions = {}) {
  const { settings, topics, gatherTopic } = prepare(index, collection, options, { tag: 'softbool' });
  const lists = topics.map((topic) => {
    const { ranking } = rankWithFeedback(gatherTopic(topic).gathered, topic.query, settings);
    const { documents, profileOf } = documentsBetween(ranking, 0, ranking.total);
    return Array.from(documents, (document, place) => {
      const score = ranking.scores[profileOf[place]!]!.toFixed(12);
      return line(topic.id, 'Q0', index.ids[document]!, place + 1, score, settings.tag);
    }).join('');
  });
  return lists.join('');
}
