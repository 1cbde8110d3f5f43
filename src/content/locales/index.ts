/** The languages of the interface, each under its own name. */
export const LOCALE_NAMES = { en: 'English', ru: 'Русский', ca: 'Català' };
export type Locale = keyof typeof LOCALE_NAMES;
export const LOCALES = Object.keys(LOCALE_NAMES) as Locale[];

// Each folder is one chunk, so that a reader fetches only one language.
const FOLDERS = import.meta.glob<Record<string, object>>(['./*/index.ts', '!./en/*'], { import: 'default' });

/** A language's strings, under the names of their files. */
export async function loadStrings(locale: Locale) {
  if (locale === 'en') return (await import('./en/index.ts')).english;
  const files = await FOLDERS[`./${locale}/index.ts`]!();
  return Object.fromEntries(
    Object.entries(files).map(([path, strings]) => [path.replace(/^\.\/|\.json$/g, ''), strings]),
  );
}
