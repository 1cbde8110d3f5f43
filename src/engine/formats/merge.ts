import type { Judgment, Topic } from '../collection.ts';
import { once } from '../memo.ts';
import { uniqueNamer } from './names.ts';
import { Notices } from './notices.ts';
import type { Placed } from './reading.ts';
import { trecField } from './trec-field.ts';
import type { Imported } from './types.ts';

type Identified = { id: string };

/** Files disagree on zero padding and letter case: 01 and 1 are one topic. */
export const looseId = (id: string) => id.replace(/^0+(?=\d)/, '').toLowerCase();

/**
 * Finds the `wanted` ids as the items spell them. An exact match wins, so 007 and 7 can be two documents,
 * unless some id shows that all were escaped for a TREC file: there `a%20b` means `a b`.
 */
function idFinder(items: Identified[], wanted: string[]) {
  const spelt = (spell: (id: string) => string) =>
    once(() => new Map(items.map(({ id }) => [spell(id), id])));
  const [exact, escaped, loose] = [spelt(String), spelt(trecField), spelt(looseId)];
  const areEscaped = wanted.some((id) => id.includes('%') && !exact().has(id) && escaped().has(id));
  return (id: string) =>
    (areEscaped ? escaped().get(id) : undefined) ?? exact().get(id) ?? loose().get(looseId(id));
}

const disagree = (earlier: Topic, later: Topic) =>
  (['text', 'query'] as const).some((key) => earlier[key] && later[key] && earlier[key] !== later[key]);

/** Joins a topic's request and its Boolean query, which come in separate files. */
export function mergeTopics(placed: Placed<Topic>[], notices: Notices) {
  const topics = new Map<string, Topic>();
  const rename = uniqueNamer(new Set(placed.map(({ item }) => item.id)));
  for (const [position, place] of placed.entries()) {
    const topic = { ...place.item, id: place.item.id || String(position + 1) };
    const earlier = topics.get(looseId(topic.id));
    if (earlier && disagree(earlier, topic)) {
      const renamed = rename(earlier.id);
      topics.set(looseId(renamed), { ...topic, id: renamed });
      notices.addAt(place, 'idRenamed', { id: topic.id, renamed });
    } else {
      topics.set(looseId(topic.id), { ...topic, ...earlier, id: earlier?.id ?? rename(topic.id) });
    }
  }
  return [...topics.values()];
}

/** Cranfield's judgments number the topics 1, 2, 3, …, although the topics' own ids have gaps. */
function topicFinder(judgments: Placed<Judgment>[], topics: Topic[], notices: Notices) {
  const judged = [...new Set(judgments.map(({ item }) => item.topic))];
  const byId = idFinder(topics, judged);
  const byPosition = (id: string) => topics[Number(id) - 1]?.id;
  const areNumbered = topics.every(({ id }) => /^\d+$/.test(id));
  if (!areNumbered || judged.length !== topics.length || judged.every(byId) || !judged.every(byPosition))
    return byId;
  notices.add('topicsByPosition', { file: judgments[0]!.file });
  return byPosition;
}

/** Spells each judgment's ids as the documents and topics do. Either list may be empty, and come later. */
export function matchJudgments(
  placed: Placed<Judgment>[],
  documents: Identified[],
  topics: Topic[],
  notices: Notices,
) {
  if (placed.length === 0) return [];
  const findDocument = idFinder(
    documents,
    placed.map(({ item }) => item.document),
  );
  const findTopic = topicFinder(placed, topics, notices);
  const matched: Placed<Judgment>[] = [];
  const byTopic = new Map<string, Map<string, Judgment>>();

  for (const place of placed) {
    const { item } = place;
    const document = documents.length > 0 ? findDocument(item.document) : item.document;
    if (document === undefined) {
      notices.addAt(place, 'judgedDocumentUnknown', { id: item.document });
      continue;
    }
    const knownTopic = findTopic(item.topic);
    const topic = knownTopic ?? item.topic;
    if (!byTopic.has(topic)) {
      byTopic.set(topic, new Map());
      if (topics.length > 0 && !knownTopic) notices.addAt(place, 'judgedTopicUnknown', { id: topic });
    }
    const judgment = { topic, document, grade: Math.max(item.grade, 0) };
    const earlier = byTopic.get(topic)!.get(document);
    if (earlier) {
      if (earlier.grade !== judgment.grade) notices.addAt(place, 'judgedTwice', { topic, id: document });
      earlier.grade = judgment.grade;
    } else {
      byTopic.get(topic)!.set(document, judgment);
      matched.push({ ...place, item: judgment });
    }
  }
  return matched;
}

/** Adds topics and judgments, read on their own, to an open collection. What is added replaces what it repeats. */
export function addToCollection(
  open: { documents: Identified[]; topics: Topic[]; judgments: Judgment[] },
  added: Pick<Imported, 'topics' | 'judgments' | 'files' | 'judgmentPlaces'>,
) {
  const notices = new Notices();
  const file = added.files[0]?.name ?? '';
  const byId = new Map(open.topics.map((topic) => [looseId(topic.id), topic]));
  for (const topic of added.topics) {
    const earlier = byId.get(looseId(topic.id));
    if (earlier && disagree(earlier, topic)) notices.add('topicReplaced', { id: earlier.id });
    byId.set(looseId(topic.id), { ...earlier, ...topic, id: earlier?.id ?? topic.id });
  }
  const topics = [...byId.values()];

  // Each side is matched by itself first, since only one of them may count topics by position.
  const match = (judgments: Placed<Judgment>[], heard: Notices) =>
    matchJudgments(judgments, open.documents, topics, heard);
  const kept = match(
    open.judgments.map((item) => ({ item, file })),
    new Notices(),
  );
  const fresh = match(
    added.judgments.map((item, at) => ({ item, file, ...added.judgmentPlaces?.[at] })),
    notices,
  );
  const judgments = matchJudgments([...kept, ...fresh], [], [], notices).map(({ item }) => item);
  return { topics, judgments, notices: notices.list() };
}
