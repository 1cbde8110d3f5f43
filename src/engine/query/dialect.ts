import type { CollectionKind } from '../collection.ts';
import type { Analysis, Language } from '../text/languages.ts';

/** What the collection changes about reading a query. */
export interface Dialect {
  language: Language;
  matrix: boolean;
}

/** An index, or the page's summary of one. */
export interface Searched {
  analysis: Analysis;
  kind: CollectionKind;
}

export const dialectOf = ({ analysis, kind }: Searched): Dialect => ({
  language: analysis.language,
  matrix: kind !== 'text',
});
