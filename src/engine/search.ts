import { shown } from './checks.ts';
import { rankWithFeedback, type Proposal } from './evaluation/feedback.ts';
import { checkIndex, checkQuery, settingsWithFeedback, type FeedbackOptions } from './evaluation/options.ts';
import type { Index } from './indexing/build-index.ts';
import type { Notice } from './problems.ts';
import { withScratch } from './scratch.ts';
import { gather } from './ranking/gather.ts';
import { noticesOf } from './ranking/notices.ts';
import { documentsBetween } from './ranking/rank.ts';

export interface SearchOptions extends FeedbackOptions {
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
  /** With `feedback`, the query that gave these hits. */
  proposal?: Proposal;
}

export function search(index: Index, query: string, options: SearchOptions = {}): SearchResult {
  checkIndex(index);
  checkQuery(query);
  const settings = settingsWithFeedback(options, { limit: Infinity });
  const { limit } = settings;
  if (!(limit === Infinity || (Number.isInteger(limit) && limit >= 0))) {
    throw new RangeError(`limit must be a whole number from 0 up; got ${shown(limit)}.`);
  }
  return withScratch(() => {
    // Feedback learns from more of the ranking than is returned.
    const gathered = gather(index, query, settings, settings.feedback ? undefined : settings);
    const { ranking, proposal } = rankWithFeedback(gathered, query, settings, undefined, settings);
    const { documents, profileOf } = documentsBetween(ranking, 0, Math.min(limit, ranking.total));
    const hits: Hit[] = [];
    documents.forEach((document, i) =>
      hits.push({ id: index.ids[document]!, score: ranking.scores[profileOf[i]!]! }),
    );
    const notices = noticesOf(gathered, settings.model).concat(proposal?.declined ?? []);
    return { hits, total: ranking.total, notices, ...(proposal && { proposal }) };
  });
}
