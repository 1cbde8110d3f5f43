import { type Field, Fields } from './fields.ts';
import { headOf, linesOf } from './lines.ts';
import { namesTopics } from './names.ts';
import type { Format } from './reading.ts';

const MARKER = /^\s*\.(?:([A-Z])\s(.*)|([A-Za-z])\s*)$/;
const FIELDS: Record<string, Field> = { T: 'title', W: 'abstract', K: 'text', A: 'authors', B: 'source' };
/** Citation links, entry notes and category numbers. */
const DROPPED = 'XNC';

export const smart: Format = {
  id: 'smart',
  recognises: (text) => /^[ \t]*\.I[ \t]+\S+\s*\n[ \t]*\.[A-Za-z]\s/m.test(headOf(text)),

  read(text, reading) {
    let record: { fields: Fields; line: number } | undefined;
    let field: Field | undefined;
    const finish = () => record && reading.addDocument(record.fields.toDocument(), record.line);

    for (const [content, line] of linesOf(text)) {
      const marker = MARKER.exec(content);
      const letter = (marker?.[1] ?? marker?.[3])?.toUpperCase();
      const rest = marker ? (marker[2] ?? '') : content;
      if (letter === 'I') {
        finish();
        record = { fields: new Fields(), line };
        record.fields.add('id', rest);
        field = 'text';
        continue;
      }
      if (letter) field = DROPPED.includes(letter) ? undefined : (FIELDS[letter] ?? 'text');
      if (!record && content.trim()) reading.note('lineOutsideRecord', { line });
      if (field) record?.fields.add(field, rest, field === 'authors' ? '; ' : ' ');
    }
    finish();
    if (namesTopics(reading.name)) reading.turnDocumentsIntoTopics();
  },
};
