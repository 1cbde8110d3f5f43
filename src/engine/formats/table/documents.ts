import { ZONES } from '../../collection.ts';
import { shareOf } from '../lines.ts';
import { namesTopics } from '../names.ts';
import type { Reading } from '../reading.ts';
import { addRecord } from '../records.ts';
import { type Roles, rolesOf } from '../roles.ts';
import type { Columns } from '../types.ts';
import { isWordy, meanWords } from './layout.ts';
import { type Row, SAMPLE_ROWS, columnOf, extentOf } from './rows.ts';

/** The columns that the headings name, completed from what the cells look like. */
function proposeColumns(named: Roles, width: number, sample: Row[], reading: Reading) {
  const columns: Columns = {};
  const others = new Set(Object.values(named));
  const unnamed = Array.from({ length: width }, (_, at) => ({ at, cells: columnOf(sample, at) })).filter(
    ({ at, cells }) => cells.length > 0 && (!others.has(at) || at === named.id),
  );
  const hasBody = named.text !== undefined || named.abstract !== undefined;
  const [longest, second] = unnamed
    .filter(({ cells }) => isWordy(cells))
    .map(({ at, cells }) => ({ at, words: meanWords(cells) }))
    .sort((a, b) => b.words - a.words);
  const titleWords = named.title === undefined ? 0 : Math.max(3, meanWords(columnOf(sample, named.title)));
  const isGuessed = !hasBody && longest && longest.words > titleWords;
  if (isGuessed) reading.note('columnGuessed', { column: longest.at + 1 });
  const text = isGuessed ? longest.at : (named.text ?? named.keywords);

  // A first column of distinct single words names the rows, as long as nothing else does.
  const [first] = unnamed;
  const isFirstColumn = first && sample.every(({ cells }) => cells.slice(0, first.at).every((cell) => !cell));
  const namesRows =
    isFirstColumn &&
    new Set(first.cells).size === sample.length &&
    shareOf(first.cells, (cell) => /\s/.test(cell)) === 0;
  const id = [named.id, namesRows ? first.at : undefined].find(
    (at) => at !== undefined && at !== text && columnOf(sample, at).length > 0,
  );
  const title = named.title ?? (isGuessed && second?.at !== id ? second?.at : undefined);

  for (const [key, at] of Object.entries({ id, title, abstract: named.abstract, text })) {
    if (at !== undefined) columns[key as keyof Columns] = at;
  }
  return columns;
}

export function readDocuments(header: Row | undefined, body: Row[], reading: Reading, separator: string) {
  const sample = body.slice(0, SAMPLE_ROWS);
  const headings = header?.cells ?? [];
  const width = header ? headings.length : Math.max(...sample.map(extentOf));
  const named = rolesOf(headings);
  const columns = reading.choices.columns ?? proposeColumns(named, width, sample, reading);
  const headers = Array.from({ length: width }, (_, at) => headings[at] ?? '');
  reading.applied.table = { as: 'documents', headers, columns, transposed: false };

  const zones = ZONES.flatMap((zone) => columns[zone] ?? []);
  if (zones.length === 0) throw reading.error('noTextColumn');
  const roles: Roles = { ...columns };
  for (const role of ['authors', 'source'] as const) if (named[role] !== undefined) roles[role] = named[role];
  const lastZone = Math.max(...zones);

  for (const row of body) {
    const { cells, line } = row;
    if (extentOf(row) > width) {
      // Most likely the text holds the separator, with no quotation marks around it.
      const extra = cells.splice(lastZone, extentOf(row) - width + 1);
      cells.splice(lastZone, 0, extra.join(`${separator.trim()} `));
      reading.note('rowTooLong', { line });
    }
    if (zones.every((at) => !cells[at])) reading.note('rowWithoutText', { line });
    addRecord('documents', roles, cells, reading, line);
  }
  if (!header && !reading.choices.as && namesTopics(reading.name)) reading.turnDocumentsIntoTopics();
}
