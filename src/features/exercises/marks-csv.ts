import { t } from 'i18next';
import { csvFile } from '../../engine/evaluation/csv-file.ts';
import type { Assignment } from '../../engine/exercises/assignment.ts';
import { markOf } from '../../engine/exercises/check.ts';
import { slipsIn, type Marked } from '../../engine/exercises/marks.ts';
import { offerDownload } from '../../state/offer-download.ts';
import { fileName, titleOf } from './wording.ts';

/** The headings and the slips are ids, the same in every language, so that a script can rely on them. */
export function saveMarks(assignment: Assignment, rows: Marked[]) {
  const ids = rows[0]!.sheet.map(({ id }) => id);
  const table = rows.map(({ student, mark, verdicts, saved, file }) => {
    const slips = verdicts.flatMap((each, i) => slipsIn(each).map((slip) => `${ids[i]}:${slip}`));
    return [student, mark, ids.length, ...verdicts.map(markOf), slips.join(' '), saved, file];
  });
  const file = csvFile([['student', 'mark', 'out_of', ...ids, 'slips', 'saved', 'file'], ...table]);
  offerDownload(file, fileName([titleOf(assignment), t('exercises.mark.file')], 'csv'));
}
