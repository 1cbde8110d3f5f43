import { headOf, lineCounter, tidy } from './lines.ts';
import type { Format } from './reading.ts';

/** A statement starts `#name =`, and `#endcoll` ends the list. */
const STATEMENT = /#(?:q(\d+)\s*=|default_ct\s*=|endcoll\b)/gi;

export const smartBoolean: Format = {
  id: 'smartBoolean',
  recognises: (text) => /^[ \t]*#q\d+\s*=\s*[#'"]/im.test(headOf(text)),

  read(text, reading) {
    const lineAt = lineCounter(text);
    const statements = text.matchAll(STATEMENT);
    for (let statement = statements.next().value; statement;) {
      const next = statements.next().value;
      const [start, id] = statement;
      const query = tidy(text.slice(statement.index + start.length, next?.index)).replace(/ ?;$/, '');
      if (id) reading.addTopic({ id, query }, lineAt(statement.index));
      statement = next;
    }
  },
};
