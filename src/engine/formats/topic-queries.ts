import type { Topic } from '../collection.ts';
import { linesOf, shareOf } from './lines.ts';
import type { Reading } from './reading.ts';

const SIGNS =
  /\s(&&?|\|\|?|[-~!]\p{L})|[∧∨¬]|\\\/|\p{L}\*|\^\d|NEAR\/\d|\b(title|abstract|text):|^#(and|or|not)\b/u;
const CAPITALS = /(?<!\p{L})(AND|OR|NOT|ИЛИ|НЕ|NO)(?!\p{L})|\s[ИO]\s/u;
/** Single words with an operator between every two, which no sentence looks like. */
const ALTERNATING = /^[^\s,?]+( (and|or|not|и|или)( not| не)? [^\s,?]+)+$/i;

const looksBoolean = (query: string) =>
  SIGNS.test(query) || ALTERNATING.test(query) || (/\p{Ll}/u.test(query) && CAPITALS.test(query));

/** A Boolean list may hold plain words too, and a list of requests the odd "AND". */
const BOOLEAN_SHARE = 0.2;

/** A field named "query" holds Boolean queries or plain requests. The file as a whole tells which. */
export function settleQueries(reading: Reading) {
  const topics = reading.unsureTopics;
  if (topics.length === 0) return;
  const share = shareOf(topics, ({ query }) => looksBoolean(query!));
  if (share >= BOOLEAN_SHARE) return;
  if (share > 0) reading.note('takenAsRequests');
  for (const topic of topics) {
    topic.text = topic.query!;
    delete topic.query;
  }
}

/** A text file of queries has one to a line, perhaps after its number. */
export function readQueryLines(text: string, reading: Reading) {
  for (const [content, line] of linesOf(text)) {
    const [, id = '', query] = /^\s*(?:(\d+)[.:)]?\s+)?(\S.*)/.exec(content) ?? [];
    if (!query) continue;
    const topic: Topic = { id, query: query.trim() };
    reading.addTopic(topic, line);
    reading.unsureTopics.push(topic);
  }
  reading.note('takenAsQueryLines');
  settleQueries(reading);
}
