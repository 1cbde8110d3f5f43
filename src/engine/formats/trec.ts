import { type Field, Fields } from './fields.ts';
import { headOf, lineCounter } from './lines.ts';
import type { Format, Reading } from './reading.ts';

/** Attributes need their =, so that "a <b and c> d" stays text. */
const TAG = /<(\/?)([a-z][\w-]{0,30})(\s[^<>=]{0,40}=[^<>]{0,300})?\s?\/?>|<!--[^<>]{0,300}-->/gi;
const ID_ATTRIBUTE = /\b(?:id|number)\s*=\s*["']?([^"'\s]+)/i;
const TOPIC_LABEL = /^\s*(Number|Topic|Title|Description|Narrative)\s*:/i;
const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', hyph: '-', blank: ' ' }),
);

const tagsOf = (fields: Partial<Record<Field | 'dropped', string>>) =>
  new Map(
    Object.entries(fields).flatMap(([field, tags]) =>
      tags.split(' ').map((tag) => [tag, field as Field | 'dropped']),
    ),
  );

/** Any other tag, such as a paragraph mark, leaves the field as it is. */
const DOCUMENT_TAGS = tagsOf({
  id: 'docno',
  title: 'title headline head hl ti',
  abstract: 'abstract summary',
  text: 'text body',
  authors: 'author byline',
  source: 'bib source',
  dropped: 'docid fileid dochdr docoldno script style',
});
const TOPIC_TAGS = tagsOf({
  id: 'num',
  title: 'title query',
  abstract: 'desc description',
  text: 'narr narrative smry',
  dropped: 'head dom con fac def',
});

const unescape = (text: string) =>
  text.replace(/&(?:([a-z]+)|#(x[\da-f]{1,5}|\d{1,6}));/gi, (entity, name?: string, code?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES.get(name!.toLowerCase()) ?? entity),
  );

interface TrecRecord {
  isTopic: boolean;
  fields: Fields;
  field: Field | 'dropped';
  line: number;
}

function addText(record: TrecRecord, raw: string) {
  if (record.field === 'dropped' || !raw.trim()) return;
  const text = unescape(record.isTopic ? raw.replace(TOPIC_LABEL, '') : raw).trim();
  // An id ends with its line, in case its tag is never closed.
  const end = record.field === 'id' ? text.indexOf('\n') : -1;
  record.fields.add(record.field, end < 0 ? text : text.slice(0, end));
  if (end >= 0) record.fields.add('text', text.slice(end));
}

/** Says whether some of a topic's text was left out. */
function finish({ isTopic, fields, line }: TrecRecord, reading: Reading) {
  const document = fields.toDocument();
  const [text, ...details] = [document.title, document.abstract, document.text].filter(Boolean);
  if (isTopic) reading.addTopic({ id: document.id, ...(text && { text }) }, line);
  else reading.addDocument(document, line);
  return isTopic && details.length > 0;
}

/** SGML, where a tag need not be closed: each one ends the field before it. */
export const trec: Format = {
  id: 'trec',
  recognises: (text) =>
    /(^|>)[ \t]*(<(doc|top)>\s*<[a-z]|<doc\s+id\s*=|<topic\s+number\s*=)/im.test(headOf(text)),

  read(text, reading) {
    const lineAt = lineCounter(text);
    let record: TrecRecord | undefined;
    let hasDetails = false;
    let end = 0;
    const takeText = (until: number) => {
      const raw = text.slice(end, until);
      if (record) addText(record, raw);
      else if (raw.replace(/<[?!][^<>]*>/g, '').trim())
        reading.note('lineOutsideRecord', { line: lineAt(end + raw.search(/\S/)) });
    };

    for (const match of text.matchAll(TAG)) {
      const [whole, closing, name = '', attributes = ''] = match;
      const tag = name.toLowerCase();
      takeText(match.index);
      end = match.index + whole.length;
      if (tag === 'doc' || ((tag === 'top' || tag === 'topic') && record?.isTopic !== false)) {
        if (record && finish(record, reading)) hasDetails = true;
        record = closing
          ? undefined
          : { isTopic: tag !== 'doc', fields: new Fields(), field: 'text', line: lineAt(match.index) };
        record?.fields.add('id', ID_ATTRIBUTE.exec(attributes)?.[1] ?? '');
      } else if (record) {
        const field = (record.isTopic ? TOPIC_TAGS : DOCUMENT_TAGS).get(tag);
        if (field) record.field = closing ? 'text' : field;
        else if (record.field === 'id') record.field = 'text';
      }
    }
    takeText(text.length);
    if (record && finish(record, reading)) hasDetails = true;
    if (hasDetails) reading.note('topicDetailsLeftOut');
  },
};
