import Papa from 'papaparse';
import { LIMITS } from '../limits.ts';
import { lineCounter, linesOf } from '../lines.ts';
import { type Row, SAMPLE_ROWS, hasContent } from './rows.ts';

/** Stands for any run of white space, as in a matrix copied from a slide. */
export const SPACES = ' ';

/** Reading stops here: past the limit on documents, even allowing for title rows. */
const MOST_ROWS = LIMITS.documents + SAMPLE_ROWS;

/** Takes off what keeps a spreadsheet from reading text as a formula or a number: '=x and ="007". */
function unwrap(raw: string) {
  const cell = raw.trim();
  return cell[0] === "'" || cell[0] === '=' ? cell.replace(/^'(?=[-=+@])|^="([^"]*)"$/, '$1') : cell;
}

/** Splits text into the rows that are not empty. */
export function splitRows(text: string, delimiter: string, most = MOST_ROWS) {
  const rows: Row[] = [];
  const add = (raw: string[], line: number, strayQuote = false) => {
    const cells = raw.map(unwrap);
    if (hasContent(cells)) rows.push({ line, cells, strayQuote });
  };
  const config = { delimiter, newline: '\n', fastMode: false } as const;

  // A stray quotation mark makes one cell of the lines that follow it, so those are read one by one.
  function addByLine(span: string, first: number) {
    for (const [content, line] of linesOf(span)) {
      if (rows.length >= most) return;
      if (delimiter === SPACES)
        add(
          content
            .trim()
            .split(/\s+/)
            .map((cell) => cell.replace(/^"(.*)"$/, '$1')),
          line,
        );
      else if (!content.includes('"')) add(content.split(delimiter), first + line - 1);
      else {
        const { data, errors } = Papa.parse<string[]>(content, config);
        add(
          errors.length > 0 ? content.split(delimiter) : (data[0] ?? []),
          first + line - 1,
          errors.length > 0,
        );
      }
    }
  }
  if (delimiter === SPACES || !text.includes('"')) {
    addByLine(text, 1);
    return rows;
  }

  const lineAt = lineCounter(text);
  let start = 0;
  Papa.parse<string[]>(text, {
    ...config,
    step({ data, errors, meta }, parser) {
      if (errors.length > 0) addByLine(text.slice(start, meta.cursor), lineAt(start));
      else add(data, lineAt(start));
      start = meta.cursor;
      if (rows.length >= most) parser.abort();
    },
  });
  return rows;
}
