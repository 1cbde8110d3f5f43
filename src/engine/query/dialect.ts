import type { CollectionKind } from '../collection.ts';
import type { Analysis, Language } from '../text/languages.ts';

/** What the collection changes about reading a query. */
export interface Dialect {
  language: Language;
  matrix: boolean;
}

export const dialectOf = ({ analysis, kind }: { analysis: Analysis; kind: CollectionKind }): Dialect => ({
  language: analysis.language,
  matrix: kind !== 'text',
});
