import { cellsOf, isText, ZONES, type Zone } from '../../../engine/collection.ts';
import { recentResultsOf } from '../../../engine/memo.ts';
import type { Run } from '../../../engine/ranking/run.ts';
import { normaliseLabel } from '../../../engine/text/normalise.ts';
import { bagOf, traceText, type Traced } from '../../../engine/text/trace.ts';
import type { Session } from '../../session.ts';
import { coloursOf, named, strictly } from './common.ts';

interface TextRequest {
  run: Run;
  selected: string | undefined;
  /** Takes the place of the document. */
  sentence: string | undefined;
  page: number;
}

const PAGE = 200;
const TERMS_SHOWN = 200;
const recentTraces = recentResultsOf<ReturnType<typeof trace>>(2);

function trace({ index, content }: Session, source: string | number) {
  const given = typeof source === 'string' ? { id: '', text: source } : content.documents[source]!;
  if (!isText(given)) {
    const cells = Object.entries(cellsOf(given)).filter(([, count]) => count > 0);
    const bag = cells.map(([label, count]) => ({ term: normaliseLabel(label), count, isStop: false }));
    return { tokens: [], bag: bag.sort((a, b) => b.count - a.count) };
  }
  const tokens: (Traced & { zone: Zone })[] = ZONES.flatMap((zone) =>
    traceText(given[zone] ?? '', index.vocabulary.analyser).map((token) => ({ ...token, zone })),
  );
  return { tokens, bag: bagOf(tokens) };
}

/** One page of a text's tokens, and the terms that the whole text comes to. */
export function textToTerms(session: Session, { run, selected, sentence, page: wanted }: TextRequest) {
  const source = sentence ?? session.selected(run, selected);
  if (source === undefined) return undefined;
  const { tokens, bag } = recentTraces(session, JSON.stringify(source), () => trace(session, source));
  const { terms } = session.index.vocabulary;
  const colours = new Map(
    [...coloursOf(strictly(session, run))].map(([term, key]) => [terms[term ?? -1], key]),
  );
  const coloured = <Item extends { term: string }>(item: Item) => ({
    ...item,
    colour: colours.get(item.term),
  });
  const numbers = new Map(bag.slice(0, TERMS_SHOWN).map(({ term }) => [term, -1]));
  terms.forEach((term, number) => numbers.has(term) && numbers.set(term, number));

  const pages = Math.max(1, Math.ceil(tokens.length / PAGE));
  const page = Math.min(wanted, pages - 1);
  return {
    document: typeof source === 'number' ? named(session, source) : undefined,
    page,
    pages,
    tokens: tokens.slice(page * PAGE, (page + 1) * PAGE).map(coloured),
    bag: bag
      .slice(0, TERMS_SHOWN)
      .map((entry) => ({ ...coloured(entry), df: session.index.inverted.df[numbers.get(entry.term)!] ?? 0 })),
    counts: {
      tokens: tokens.length,
      stops: tokens.filter(({ isStop }) => isStop).length,
      forms: new Set(tokens.map(({ form }) => form)).size,
      terms: bag.length,
    },
  };
}
