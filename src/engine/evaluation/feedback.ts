import type { Index } from '../indexing/build-index.ts';
import { documentNumbers } from '../indexing/document-numbers.ts';
import { modelOf } from '../models/index.ts';
import { notice, SoftboolError, type Code, type Notice } from '../problems.ts';
import { gather, type Gathered } from '../ranking/gather.ts';
import { documentsBetween, rank, rankOf, type Ranking } from '../ranking/rank.ts';
import type { Wanted } from '../ranking/shortlist.ts';
import { expand } from './expand.ts';
import { feedbackTerms, type Evidence } from './feedback-terms.ts';
import {
  checkIndex,
  checkQuery,
  DEFAULT_FEEDBACK,
  settingsWithFeedback,
  type FeedbackOptions,
  type SettingsWithFeedback,
} from './options.ts';
import { treeOf, unlessRefused } from '../query/query-text.ts';

export interface Proposal {
  /** The new query; the original, if feedback declined. */
  query: string;
  /** The proposed terms, each with its weight among the others. */
  terms: { word: string; weight: number }[];
  declined?: Notice;
}

export interface ProposalOptions extends FeedbackOptions {
  /** Document ids. With neither list, feedback is blind. */
  relevant?: string[];
  notRelevant?: string[];
}

/** How much the documents that are not relevant count, against those that are. */
const NOT_RELEVANT_SHARE = 0.2;

/** Any one top document may be a false hit, so lower ranks count for less and a term needs two holders. */
function blindEvidence(ranking: Ranking, depth: number): Evidence | Code {
  const { documents, profileOf } = documentsBetween(ranking, 0, Math.min(depth, ranking.total));
  // Under NOT a document with none of the terms is retrieved too, and it says nothing of the topic.
  const examples = Array.from(documents, (document, i) => ({ document, profile: profileOf[i]! }))
    .filter(({ profile }) => ranking.scores[profile]! > ranking.scores[0]!)
    .map(({ document, profile }) => ({ document, share: 1 / rankOf(ranking, profile) }));
  return examples.length > 0 ? { examples, support: Math.min(2, examples.length) } : 'feedbackNeedsHits';
}

export function markedEvidence(relevant: number[], notRelevant: number[]): Evidence | Code {
  if (relevant.length === 0) return 'feedbackNeedsRelevant';
  const sharing = (documents: number[], whole: number) =>
    documents.map((document) => ({ document, share: whole / documents.length }));
  return { examples: [...sharing(relevant, 1), ...sharing(notRelevant, -NOT_RELEVANT_SHARE)], support: 1 };
}

/** `marked` is the searcher's evidence, or the reason why there is none. Without it, feedback is blind. */
function propose(
  gathered: Gathered,
  query: string,
  settings: SettingsWithFeedback,
  marked?: Evidence | Code,
): Proposal {
  const decline = (code: Code) => ({ query, terms: [], declined: notice(code) });
  const feedback = settings.feedback ?? DEFAULT_FEEDBACK;
  const tree = treeOf(gathered.index, query);
  if (!tree) return decline('feedbackNeedsQuery');
  if (modelOf(settings.model).queryWeights === 'ignored') return decline('feedbackNeedsWeights');

  const evidence = marked ?? blindEvidence(rank(gathered, settings, feedback.documents), feedback.documents);
  if (typeof evidence === 'string') return decline(evidence);
  const terms = feedbackTerms(gathered, settings, evidence, feedback.terms);
  if (terms.length === 0) return decline('feedbackFoundNothing');

  const expanded = unlessRefused(() =>
    expand({ gathered, tree, terms, settings, strength: feedback.strength }),
  );
  return expanded ?? decline('feedbackTooLarge');
}

/** Feedback acts through the text of its proposal alone, so accepting that text gives the same ranking. */
export function rankWithFeedback(
  gathered: Gathered,
  query: string,
  settings: SettingsWithFeedback,
  marked?: Evidence | Code,
  wanted?: Wanted,
) {
  const proposal = (settings.feedback ?? marked) && propose(gathered, query, settings, marked);
  const final =
    proposal && !proposal.declined ? gather(gathered.index, proposal.query, settings, wanted) : gathered;
  return { ranking: rank(final, settings, wanted?.limit), proposal };
}

function numbersOf(index: Index, name: string, ids: string[] = []) {
  if (!Array.isArray(ids)) throw new RangeError(`${name} must be a list of document ids.`);
  return [...new Set(ids.map(String))].map((id) => {
    const document = documentNumbers(index).get(id);
    if (document === undefined) throw new SoftboolError('markedDocumentUnknown', { id });
    return document;
  });
}

/** A weighted query that the searcher can read, edit and accept. */
export function proposeQuery(index: Index, query: string, options: ProposalOptions = {}): Proposal {
  checkIndex(index);
  checkQuery(query);
  const settings = settingsWithFeedback<Pick<ProposalOptions, 'relevant' | 'notRelevant'>>(options, {
    relevant: [],
    notRelevant: [],
  });
  const marked =
    (options.relevant ?? options.notRelevant) &&
    markedEvidence(
      numbersOf(index, 'relevant', settings.relevant),
      numbersOf(index, 'notRelevant', settings.notRelevant),
    );
  return propose(gather(index, query, settings), query, settings, marked);
}
