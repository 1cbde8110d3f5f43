import { dictionaryOf, formsOfTerms, stopTerms } from '../../../engine/indexing/dictionary.ts';
import { sumByDocument } from '../../../engine/indexing/postings.ts';
import { postingsOfMatcher, termMatcher } from '../../../engine/indexing/matching.ts';
import { positionsIn } from '../../../engine/indexing/positions.ts';
import type { TermOrder } from '../../../engine/indexing/term-orders.ts';
import { recentResultsOf } from '../../../engine/memo.ts';
import type { Gathered } from '../../../engine/ranking/gather.ts';
import type { Run } from '../../../engine/ranking/run.ts';
import type { Session } from '../../session.ts';
import { coloursOf, named, queryTermsOf, strictly } from './common.ts';

interface Window {
  run: Run;
  /** A term of the dictionary, or a phrase or the like as the query spells it. */
  entry: string | undefined;
  from: number;
  to: number;
}

const FORMS_SHOWN = 8;
const POSITIONS_SHOWN = 100;
const QUERY_TERMS_SHOWN = 12;
const recentEntries = recentResultsOf<ReturnType<typeof lookUp>>(2);

/** The entry asked for, or else the query's first term, or else the dictionary's. */
function lookUp(gathered: Gathered, entry: string | undefined) {
  const { index, weights } = gathered;
  const { terms } = index.vocabulary;
  const own = queryTermsOf(gathered).map((each) => ({ ...each, entry: terms[each.term ?? -1] ?? each.text }));
  const inDictionary = (term: number | undefined) => {
    if (term === undefined || term < 0) return undefined;
    const matcher = termMatcher(index, term);
    return {
      entry: terms[term]!,
      term,
      matcher,
      colour: undefined,
      ...sumByDocument(postingsOfMatcher(index, matcher), weights.zoneWeights),
    };
  };
  const chosen =
    own.find((each) => each.entry === entry) ??
    inDictionary(entry === undefined ? undefined : terms.indexOf(entry)) ??
    own[0] ??
    inDictionary(dictionaryOf(index, 'az', '')[0]);
  return { chosen, own };
}

const entryOf = (gathered: Gathered, entry: string | undefined) =>
  recentEntries(gathered, entry ?? '', () => lookUp(gathered, entry));

/** A term that no document has gets no idf. */
const idfOf = ({ weights }: Gathered, df: number) => (df > 0 ? weights.idf(df) : undefined);

export function dictionary(session: Session, request: Window & { order: TermOrder; search: string }) {
  const { index } = session;
  const gathered = strictly(session, request.run);
  const found = dictionaryOf(index, request.order, request.search);
  const shown = [...found.subarray(request.from, request.to)];
  const [forms, colours] = [formsOfTerms(index, shown), coloursOf(gathered)];
  const { chosen } = entryOf(gathered, request.entry);
  return {
    total: found.length,
    chosen: chosen && { entry: chosen.entry, place: found.indexOf(chosen.term ?? -1) },
    rows: shown.map((term) => ({
      term: index.vocabulary.terms[term]!,
      forms: forms.get(term)!.slice(0, FORMS_SHOWN),
      df: index.inverted.df[term]!,
      idf: idfOf(gathered, index.inverted.df[term]!),
      isStop: stopTerms(index)[term] === 1,
      colour: colours.get(term),
    })),
  };
}

export function postings(session: Session, { run, entry, from, to }: Window) {
  const gathered = strictly(session, run);
  const { index, weights } = gathered;
  const { chosen, own } = entryOf(gathered, entry);
  if (!chosen) return undefined;
  const { documents, f, matcher, colour } = chosen;
  const rows = [...documents.subarray(from, to)].map((number, i) => {
    const zones = index.kind === 'text' ? positionsIn(index, matcher, number) : [];
    return {
      ...named(session, number),
      count:
        index.kind === 'text' ? zones.reduce((sum, zone) => sum + zone.positions.length, 0) : f[from + i]!,
      weight: weights.tfPart(f[from + i]!, number) * weights.idfPart(documents.length),
      zones: zones.map((zone) => ({
        ...zone,
        positions: zone.positions.slice(0, POSITIONS_SHOWN),
        more: Math.max(0, zone.positions.length - POSITIONS_SHOWN),
      })),
    };
  });
  return {
    entry: chosen.entry,
    colour,
    df: documents.length,
    idf: idfOf(gathered, documents.length),
    rows,
    queryTerms: own.slice(0, QUERY_TERMS_SHOWN).map(({ entry, text, colour }) => ({ entry, text, colour })),
  };
}
