import type { Index } from '../indexing/build-index.ts';
import { dialectOf } from '../query/dialect.ts';
import { matcherOf, postingsOfMatcher, type Matcher } from '../indexing/matching.ts';
import type { Weighting } from '../indexing/weighting.ts';
import { weigher, type Weigher } from '../indexing/weights.ts';
import { once } from '../memo.ts';
import { modelOf, type ModelId } from '../models/index.ts';
import type { Notice } from '../problems.ts';
import { parseQuery } from '../query/parse.ts';
import type { Term } from '../query/tree.ts';
import { lazyColumns } from './columns.ts';
import { planOf, termSetOf, type Plan } from './plan.ts';
import { profilesOf, scoreProfiles, type Column, type Profiles } from './profiles.ts';
import { DEFAULT_SETTINGS } from './run.ts';
import { queryScorer } from './score.ts';
import { shortlistOf, type Wanted } from './shortlist.ts';

export interface GatheredTerm extends Column {
  matcher: Matcher;
  df: number;
  /** The count in each document, with the zones weighted. */
  f: Float64Array;
}

/** All that a query takes from the index. A slider only recombines it. */
export interface Gathered {
  index: Index;
  /** The query as written, which strict Boolean follows. Absent for an empty query. */
  written: Plan | undefined;
  /** The query as the model reads it. */
  plan: Plan | undefined;
  terms: GatheredTerm[];
  profiles: Profiles;
  /** How many documents are retrieved but left out of the terms and the profiles. */
  passedOver: number;
  weights: Weigher;
  /** Each document's ‖d‖, for a model that divides by it. */
  norms: Float64Array | undefined;
  /** The columns that idf brings to 0, since every document has the term. */
  weightless: number[];
  /** For each profile, 1 if strict Boolean returns it. */
  strict: () => Float64Array;
  syntaxNotices: Notice[];
}

/** The index terms of the query's stop words, which count towards a document's norm. */
function stopTermsOf({ vocabulary }: Index, plan: Plan | undefined) {
  const operands = plan && 'operands' in plan ? plan.operands : [];
  return operands
    .flatMap((operand) => (operand.kind === 'term' ? [operand.words, operand.near?.words] : []))
    .flatMap((words) => (words && !words.truncated ? words.forms : []))
    .filter((form) => vocabulary.analyser.isStopWord(form))
    .flatMap((form) => vocabulary.termsOfWord(form));
}

/** Given what is `wanted`, it may leave out documents that cannot be among those hits. */
export function gather(
  index: Index,
  query: string,
  settings: Weighting & { model: ModelId },
  wanted?: Wanted,
): Gathered {
  const model = modelOf(settings.model);
  const { tree, notices } = parseQuery(query, dialectOf(index));

  const matchers: Matcher[] = [];
  const columns = new Map<string, number>();
  function columnOf(term: Term) {
    const matcher = matcherOf(index, term);
    if (!columns.has(matcher.key)) columns.set(matcher.key, matchers.push(matcher) - 1);
    return columns.get(matcher.key)!;
  }
  const written = tree && planOf(tree, columnOf);
  const plan = written && model.kind === 'terms' ? termSetOf(written) : written;

  const weights = weigher(index, settings);
  const norms = model.reads === 'unitWeight' ? weights.norms(stopTermsOf(index, plan)) : undefined;
  const postings = matchers.map((matcher) => postingsOfMatcher(index, matcher));
  const zeroIdf = (column: number) => weights.idfPart(postings[column]!.df) === 0;
  const weightless = plan && model.reads !== 'presence' ? [...postings.keys()].filter(zeroIdf) : [];

  const lazy = lazyColumns(postings, model.reads, weights, norms);
  // A term of weight 0 retrieves documents at score 0, which no bound on a score can find.
  const shortlist =
    wanted && plan && !norms && weightless.length === 0
      ? shortlistOf(plan, lazy, index.ids.length, wanted)
      : undefined;
  const terms = lazy.map(({ postings: { df }, read, readAmong }, column): GatheredTerm => {
    const { documents, f, values } = shortlist ? readAmong(shortlist.documents) : read();
    return { matcher: matchers[column]!, df, documents, f, values };
  });
  const profiles = profilesOf(terms, index.ids.length);
  return {
    index,
    written,
    plan,
    terms,
    profiles,
    passedOver: shortlist?.passedOver ?? 0,
    weights,
    norms,
    weightless,
    strict: once(() =>
      scoreProfiles(profiles, queryScorer(written, { ...DEFAULT_SETTINGS, model: 'boolean' }), true),
    ),
    syntaxNotices: notices,
  };
}
