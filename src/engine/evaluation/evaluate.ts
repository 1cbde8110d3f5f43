import { checkChoice } from '../checks.ts';
import type { Index } from '../indexing/build-index.ts';
import { notice, type Notice } from '../problems.ts';
import { gather, type Gathered } from '../ranking/gather.ts';
import { rankWithFeedback } from './feedback.ts';
import { meanMeasures, measuresOf, type Measures } from './measures.ts';
import {
  checkIndex,
  settingsWithFeedback,
  type FeedbackOptions,
  type SettingsWithFeedback,
} from './options.ts';
import { judge, TIE_RULES, type TieRule } from './ties.ts';
import { selectTopics, type JudgedTopic, type LeftOut, type TestCollection } from './topics.ts';

export interface EvaluateOptions extends FeedbackOptions {
  /** 'neutral' by default. */
  ties?: TieRule;
}

export interface TopicResult extends Measures {
  id: string;
  /** The query that was run, after any feedback. */
  query: string;
  /** How many documents are relevant, and how many retrieved. */
  relevant: number;
  retrieved: number;
  /** Why feedback left the query as it was. */
  declined?: Notice;
}

export interface Evaluation {
  mean: Measures;
  topics: TopicResult[];
  leftOut: LeftOut[];
  /** Faults in the test collection that bear on the figures. */
  notices: Notice[];
}

export interface GatheredTopic extends JudgedTopic {
  gathered: Gathered;
}

type EvaluationSettings = SettingsWithFeedback & { ties: TieRule };

/** Checks the arguments and picks the topics. `others` are the defaults of the caller's own options. */
export function prepare<Others extends object>(
  index: Index,
  collection: TestCollection,
  options: EvaluateOptions & Partial<Others>,
  others: Others,
) {
  checkIndex(index);
  const settings = settingsWithFeedback<Others & { ties: TieRule }>(
    options as FeedbackOptions & Partial<Others & { ties: TieRule }>,
    { ...others, ties: 'neutral' },
  );
  checkChoice('ties', settings.ties, TIE_RULES);
  const { topics, leftOut } = selectTopics(index, collection);
  const gatherTopic = (topic: JudgedTopic): GatheredTopic => ({
    ...topic,
    gathered: gather(index, topic.query, settings),
  });
  return { settings, topics, leftOut, gatherTopic };
}

export function measureTopic(
  { id, query, relevant, gathered }: GatheredTopic,
  { ranking, proposal }: ReturnType<typeof rankWithFeedback>,
  ties: TieRule,
  removed?: number[],
): TopicResult {
  const judged = judge(ranking, gathered.index.ids, relevant, ties, removed);
  return {
    id,
    query: proposal?.query ?? query,
    relevant: judged.grades.length,
    retrieved: judged.retrieved,
    ...measuresOf(judged, ties),
    ...(proposal?.declined && { declined: proposal.declined }),
  };
}

export const runTopic = (topic: GatheredTopic, settings: EvaluationSettings) =>
  measureTopic(topic, rankWithFeedback(topic.gathered, topic.query, settings), settings.ties);

export function summarise(results: TopicResult[], topics: JudgedTopic[], leftOut: LeftOut[]): Evaluation {
  const unreadable = leftOut.filter(({ cause }) => cause).map(({ reason }) => reason);
  const incomplete = topics.flatMap(({ id, relevant }) => {
    const missing = relevant.filter(({ document }) => document === undefined).length;
    return missing > 0 ? notice('relevantNotIndexed', { id, missing }) : [];
  });
  return { mean: meanMeasures(results), topics: results, leftOut, notices: [...unreadable, ...incomplete] };
}

export function evaluate(
  index: Index,
  collection: TestCollection,
  options: EvaluateOptions = {},
): Evaluation {
  const { settings, topics, leftOut, gatherTopic } = prepare(index, collection, options, {});
  const results = topics.map((topic) => runTopic(gatherTopic(topic), settings));
  return summarise(results, topics, leftOut);
}
