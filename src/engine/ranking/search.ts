import type { Index } from '../indexing/build-index.ts';
import type { Notice } from '../problems.ts';
import { gather } from './gather.ts';
import { noticesOf } from './notices.ts';
import { documentsBetween, rank } from './rank.ts';
import { settingsFrom, type SettingsOptions } from './run.ts';

export interface SearchOptions extends SettingsOptions {
  /** How many hits to return; all by default. */
  limit?: number;
}

export interface Hit {
  id: string;
  score: number;
}

export interface SearchResult {
  /** Best first; ties keep collection order. */
  hits: Hit[];
  /** How many documents are retrieved, whatever the limit. */
  total: number;
  notices: Notice[];
}

export function search(index: Index, query: string, options: SearchOptions = {}): SearchResult {
  if (!index?.inverted)
    throw new TypeError('The first argument must be an index: await buildIndex(documents).');
  if (typeof query !== 'string') throw new TypeError('The query must be a string.');
  const { limit, ...settings } = settingsFrom(options, { limit: Infinity });
  if (!(limit === Infinity || (Number.isInteger(limit) && limit >= 0))) {
    throw new RangeError(`limit must be a whole number from 0 up; got ${limit}.`);
  }
  const gathered = gather(index, query, settings);
  const ranking = rank(gathered, settings);
  const { documents, profileOf } = documentsBetween(ranking, 0, Math.min(limit, ranking.total));
  const hits: Hit[] = [];
  documents.forEach((document, i) =>
    hits.push({ id: index.ids[document]!, score: ranking.scores[profileOf[i]!]! }),
  );
  return { hits, total: ranking.total, notices: noticesOf(gathered, settings.model) };
}
