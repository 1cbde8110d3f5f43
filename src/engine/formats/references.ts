import { type Field, Fields } from './fields.ts';
import { headOf, linesOf } from './lines.ts';
import type { Format } from './reading.ts';
import type { FormatId } from './types.ts';

interface Dialect {
  id: FormatId;
  /** A line that opens a field: its tag, then its text. */
  tagged: RegExp;
  first: string;
  last?: string;
  /** The tags for each field, in order of preference. Only the best one that a record has is read. */
  tags: Record<Field, string[]>;
}

/** Abstracts and titles run on; authors and keywords are lists. */
const separatorOf = (field: Field) => (field === 'authors' || field === 'text' ? '; ' : ' ');

function documentOf(values: Map<string, string[]>, tags: Dialect['tags']) {
  const fields = new Fields();
  for (const field of Object.keys(tags) as Field[]) {
    // Keywords come from several vocabularies at once.
    const present = tags[field].filter((tag) => values.get(tag)?.some((value) => value.trim()));
    const texts = (field === 'text' ? present : present.slice(0, 1)).flatMap((tag) => values.get(tag)!);
    for (const text of field === 'id' ? texts.slice(0, 1) : texts)
      fields.add(field, text, separatorOf(field));
  }
  return fields.toDocument();
}

/** Bibliographic formats that write one tagged field to a line. */
const taggedFormat = ({ id, tagged, first, last, tags }: Dialect): Format => ({
  id,
  recognises: (text) =>
    new RegExp(`^[ \\t]*${first}\\s*[-–]\\s?\\S.*\\n\\s*[A-Z][A-Z\\d]{1,3}\\s*[-–]`, 'm').test(headOf(text)),

  read(text, reading) {
    let record: { values: Map<string, string[]>; line: number } | undefined;
    let open: string[] = [];
    const finish = () => {
      if (record) reading.addDocument(documentOf(record.values, tags), record.line);
      record = undefined;
    };

    for (const [content, line] of linesOf(text)) {
      const [, tag, value = ''] = tagged.exec(record ? content : content.trimStart()) ?? [];
      if (tag && (tag === first || tag === last)) finish();
      if (tag === first) record = { values: new Map(), line };
      if (!record) {
        // Ovid numbers its records on lines of their own, which says nothing worth a notice.
        if ((!tag || tag !== last) && /\p{L}/u.test(content)) reading.note('lineOutsideRecord', { line });
      } else if (tag) {
        record.values.set(tag, (open = record.values.get(tag) ?? []));
        open.push(value);
      } else open[open.length - 1] += ` ${content}`;
    }
    finish();
  },
});

export const ris = taggedFormat({
  id: 'ris',
  tagged: /^\s*([A-Z][A-Z\d])\s{1,2}[-–](?:\s(.*))?$/s,
  first: 'TY',
  last: 'ER',
  tags: {
    id: ['ID', 'AN', 'DO'],
    title: ['TI', 'T1', 'CT', 'BT'],
    abstract: ['AB', 'N2'],
    text: ['KW'],
    authors: ['AU', 'A1'],
    source: ['JF', 'JO', 'T2', 'JA'],
  },
});

export const medline = taggedFormat({
  id: 'medline',
  tagged: /^([A-Z]{4}|[A-Z]{2,3}(?=\s))\s*[-–](?:\s(.*))?$/s,
  first: 'PMID',
  tags: {
    id: ['PMID'],
    title: ['TI', 'BTI'],
    abstract: ['AB', 'OAB'],
    text: ['MH', 'OT'],
    authors: ['FAU', 'AU'],
    source: ['SO', 'JT'],
  },
});
