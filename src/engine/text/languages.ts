export const LANGUAGES = ['en', 'ru', 'ca', 'es', 'fr', 'de', 'it', 'pt', 'nl', 'sv'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Analysis {
  language: Language;
  stemming: boolean;
  /** Keeps common words out of a document's max f, length and norm. They stay searchable. */
  stopWords: boolean;
}

export const DEFAULT_ANALYSIS: Analysis = { language: 'en', stemming: true, stopWords: true };
