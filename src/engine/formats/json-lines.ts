import { jsonRecordAdder } from './json-records.ts';
import { headOf, linesOf } from './lines.ts';
import { extensionOf } from './names.ts';
import { quoteLongIds } from './parse-json.ts';
import type { Format } from './reading.ts';

function parseLine(content: string): unknown {
  try {
    // A comma after each record is a common slip, and harmless.
    return JSON.parse(content.trim().replace(/,$/, ''));
  } catch {
    return undefined;
  }
}

export const jsonLines: Format = {
  id: 'jsonl',
  recognises(text, name) {
    const [first, second] = linesOf(text.trim());
    const isWhole = (line?: [string, number]) => /^\s*\{.*\},?\s*$/s.test(line?.[0] ?? '');
    if (['jsonl', 'ndjson'].includes(extensionOf(name))) return /^[ \t]*\{[ \t]*"/m.test(headOf(text));
    // Indented JSON has no line that is a whole object among its first two, unless it opens a list.
    return (
      /^\{\s*"/.test(first?.[0] ?? '') &&
      (isWhole(first) ? second !== undefined : isWhole(second) && !first![0].includes('['))
    );
  },

  read(text, reading) {
    const add = jsonRecordAdder(reading);
    for (const [content, line] of linesOf(quoteLongIds(text))) {
      if (!content.trim()) continue;
      const record = parseLine(content);
      if (record === undefined) reading.note('jsonLineBroken', { line });
      else if (!add(record, line)) reading.note('recordUnreadable', { line });
    }
    if (reading.isEmpty) throw reading.error('jsonWithoutRecords');
  },
};
