import { plainName, TEXT_LIMIT } from './assignment.ts';

export const MOST_STUDENTS = 500;

/** One student a line. Cells pasted from a spreadsheet are joined by a space. */
export function readClassList(text: string) {
  const students = new Map<string, string>();
  const repeated = new Set<string>();
  for (const line of text.split(/[\r\n]+/)) {
    const name = line.replace(/\s+/g, ' ').trim().slice(0, TEXT_LIMIT);
    if (students.has(plainName(name))) repeated.add(name);
    else if (plainName(name)) students.set(plainName(name), name);
  }
  const all = [...students.values()];
  return {
    students: all.slice(0, MOST_STUDENTS),
    repeated: [...repeated],
    isCut: all.length > MOST_STUDENTS,
  };
}
