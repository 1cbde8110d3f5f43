import { firstLines, linesOf, shareOf } from './lines.ts';
import { baseName } from './names.ts';
import type { Format, Reading } from './reading.ts';

type Parts = [topic: string, document: string, grade: string];

const WHOLE = /^[-+]?\d+([.,]0+)?$/;
const ZERO = /^0([.,]0+)?$/;

/** The ways to write a judgment on a line. Each gives nothing for a line of another shape. */
const LAYOUTS = {
  /** CISI, ADI and CACM list only what is relevant: `topic document 0 0`. */
  listed: ([topic, document, ...rest]: string[]) =>
    rest.length === 2 && rest.every((field) => ZERO.test(field)) && !/^Q?0$/i.test(document!)
      ? ([topic, document, '1'] as Parts)
      : undefined,
  trec: ([topic, round, document, grade, ...rest]: string[]) =>
    grade && rest.length === 0 && /^Q?\d+(\.5)?$/i.test(round!) && WHOLE.test(grade)
      ? ([topic, document, grade] as Parts)
      : undefined,
  graded: (fields: string[]) =>
    fields.length === 3 && WHOLE.test(fields[2]!) ? (fields as Parts) : undefined,
  pairs: (fields: string[]) => (fields.length === 2 ? ([...fields, '1'] as Parts) : undefined),
};
type Layout = keyof typeof LAYOUTS;

const fieldsOf = (line: string) => line.trim().split(/\s/.test(line.trim()) ? /[,;]?\s+/ : /[,;]/, 6);

function layoutOf(text: string, name: string) {
  const rows = firstLines(text).map(fieldsOf);
  const isNamed = /qrel|judge?ment|(?<![a-z])rel(?![a-z])/i.test(baseName(name));
  return (Object.keys(LAYOUTS) as Layout[]).find((layout) => {
    const judgments = rows.map((row) => LAYOUTS[layout](row)).filter((parts) => parts !== undefined);
    // A heading makes it a table, which is read by its column names.
    const hasHeading = rows[0]?.length === rows.at(-1)?.length && !/\d/.test(rows[0]?.join('') ?? '');
    if (judgments.length <= rows.length / 2 || hasHeading) return false;
    if (isNamed) return true;

    // With no hint in the name, the lines must not be a matrix or a numbered list.
    if (layout === 'pairs' || !LAYOUTS[layout](rows[0]!)) return false;
    if (shareOf(judgments, ([, document]) => /^[01]$|^0[.,]/.test(document)) === 1) return false;
    if (layout === 'trec') return shareOf(rows, (row) => /^Q?0$/i.test(row[1] ?? '')) > 0.8;
    const topics = new Set(judgments.map(([topic]) => topic));
    const hasIds = shareOf(judgments, ([topic, document]) => /\d/.test(topic) && /\d/.test(document)) > 0.8;
    return hasIds && (layout === 'listed' || topics.size < judgments.length);
  });
}

/** Cranfield's grades run from 1, the best, to 4, and −1 is not relevant. No other file lacks 0 but has −1. */
function hasCranfieldGrades({ name, judgments }: Reading, layout: Layout) {
  const grades = new Set(judgments.map(({ item }) => item.grade));
  const fits = [...grades].every((grade) => [-1, 1, 2, 3, 4].includes(grade)) && Math.max(...grades) > 1;
  return fits && (/cran(qrel|field|\b)/i.test(baseName(name)) || (layout === 'graded' && grades.has(-1)));
}

export const qrels: Format = {
  id: 'qrels',
  recognises: (text, name) => layoutOf(text, name) !== undefined,

  read(text, reading) {
    const layout = layoutOf(text, reading.name)!;
    for (const [content, line] of linesOf(text)) {
      const parts = LAYOUTS[layout](fieldsOf(content));
      if (parts)
        reading.addJudgment({ topic: parts[0], document: parts[1], grade: parseInt(parts[2]) }, line);
      else if (content.trim()) reading.note('brokenJudgment', { line });
    }
    if (!hasCranfieldGrades(reading, layout)) return;
    for (const { item } of reading.judgments) item.grade = item.grade < 0 ? 0 : 5 - item.grade;
    reading.note('cranfieldGrades');
  },
};
