import { type Document, isText, kindOf } from '../collection.ts';
import { SoftboolError } from '../problems.ts';
import { looseId, matchJudgments, mergeTopics } from './merge.ts';
import { stemOf, uniqueNamer } from './names.ts';
import type { Notices } from './notices.ts';
import type { Placed, Reading } from './reading.ts';
import { shareOf } from './lines.ts';

const idsOf = (documents: Placed<Document>[]) => new Set(documents.map(({ item }) => looseId(item.id)));

/** Requests under a name that does not say so: the file holds the judged topics, and no judgment needs it. */
function findUnnamedTopics(readings: Reading[]) {
  const judgments = readings.flatMap(({ judgments }) => judgments).map(({ item }) => item);
  const sources = readings.filter(({ documents }) => documents.length > 0);
  if (
    sources.length !== 2 ||
    judgments.length === 0 ||
    readings.some(({ topics }) => topics.some(({ item }) => item.text))
  )
    return;
  const [smaller, larger] = sources.toSorted((a, b) => a.documents.length - b.documents.length) as [
    Reading,
    Reading,
  ];
  if (smaller.applied.format === 'text' || !smaller.documents.every(({ item }) => isText(item))) return;
  const [own, others] = [idsOf(smaller.documents), idsOf(larger.documents)];
  const isNeeded = judgments.some(
    ({ document }) => own.has(looseId(document)) && !others.has(looseId(document)),
  );
  if (isNeeded || shareOf(judgments, ({ topic }) => own.has(looseId(topic))) <= 0.5) return;
  smaller.turnDocumentsIntoTopics();
  smaller.note('takenAsTopics');
}

function checkOneKind(documents: Placed<Document>[]) {
  const first = documents[0];
  const other = documents.find(({ item }) => kindOf(item) !== kindOf(first!.item));
  if (!first || !other) return;
  const [text, matrix] = isText(first.item) ? [first, other] : [other, first];
  if (isText(text.item)) throw new SoftboolError('textsWithMatrix', { file: text.file, other: matrix.file });
  const [weights, counts] = kindOf(first.item) === 'weights' ? [first, other] : [other, first];
  throw new SoftboolError('weightsWithCounts', { file: weights.file, other: counts.file });
}

/** Numbers the documents that have no id, and renames the later of two that share one. */
function settleIds(sources: Reading[], notices: Notices) {
  const stated = new Set<string>();
  for (const { documents } of sources) for (const { item } of documents) stated.add(item.id);
  const unique = uniqueNamer(stated);
  for (const { name, documents } of sources) {
    const prefix = sources.length > 1 ? `${stemOf(name)}-` : '';
    const hasIds = documents.some(({ item }) => item.id);
    for (const [position, place] of documents.entries()) {
      const { id } = place.item;
      let number = `${prefix}${position + 1}`;
      while (!id && stated.has(number)) number += '′';
      const renamed = (place.item.id = unique(id || number));
      if (id && renamed !== id) notices.addAt(place, 'idRenamed', { id, renamed });
      if (!id && hasIds) notices.addAt(place, 'idMade', { id: renamed });
    }
  }
}

/** Makes one collection of what the files hold. */
export function assemble(readings: Reading[], notices: Notices) {
  findUnnamedTopics(readings);
  const sources = readings.filter(({ documents }) => documents.length > 0);
  const placed = sources.flatMap(({ documents }) => documents);
  checkOneKind(placed);
  settleIds(sources, notices);
  const documents = placed.map(({ item }) => item);

  // The longest list of topics sets their order, whatever the order of the files.
  const topicLists = readings.map(({ topics }) => topics).sort((a, b) => b.length - a.length);
  const topics = mergeTopics(topicLists.flat(), notices);
  const matched = matchJudgments(
    readings.flatMap(({ judgments }) => judgments),
    documents,
    topics,
    notices,
  );
  const judgments = matched.map(({ item }) => item);
  if (documents.length > 0) return { documents, topics, judgments };
  const judgmentPlaces = matched.map(({ file, line }) => ({ file, ...(line && { line }) }));
  return { documents, topics, judgments, judgmentPlaces };
}
