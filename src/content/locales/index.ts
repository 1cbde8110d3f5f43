/** The languages of the interface. */
export const LOCALES = ['en', 'ru', 'ca'] as const;
export type Locale = (typeof LOCALES)[number];
