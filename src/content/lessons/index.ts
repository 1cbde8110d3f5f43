/** The course, in its order. Links name these ids. */
export const COURSE = ['boolean', 'criteria', 'weights', 'distances', 'p', 'nesting', 'rivals', 'evaluation'];

const FILES = import.meta.glob<object>(['./**/*.json', '!./example.json'], { import: 'default' });

/** A lesson of the course, as a lecturer's file would hold it, with one translation if there is one. */
export async function courseLesson(id: string, language: string) {
  const [lesson, translation] = await Promise.all([
    FILES[`./${id}.json`]!(),
    FILES[`./${language}/${id}.json`]?.(),
  ]);
  return { ...lesson, ...(translation && { translations: { [language]: translation } }) };
}
