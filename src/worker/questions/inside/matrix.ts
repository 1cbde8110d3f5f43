import { lowerBound } from '../../../engine/lower-bound.ts';
import { dictionaryOf, stopTerms } from '../../../engine/indexing/dictionary.ts';
import { documentTermReader } from '../../../engine/indexing/document-terms.ts';
import { recentResultsOf } from '../../../engine/memo.ts';
import type { Gathered } from '../../../engine/ranking/gather.ts';
import { documentsBetween } from '../../../engine/ranking/rank.ts';
import type { Run } from '../../../engine/ranking/run.ts';
import type { Session } from '../../session.ts';
import { named, queryTermsOf, strictly } from './common.ts';

type CellKind = 'presence' | 'counts' | 'weights';

interface MatrixRequest {
  run: Run;
  cells: CellKind;
  /** Documents go in the run's order, and not the collection's. */
  ranked: boolean;
  search: string;
  rows: [number, number];
  columns: [number, number];
}

const recentRows = recentResultsOf<ReturnType<typeof rowsOf>>(1);
const recentFilled = recentResultsOf<number>(1);

/** The query's terms, then the others from the commonest down, then those that stop words give. */
function rowsOf(gathered: Gathered, search: string) {
  const own = queryTermsOf(gathered);
  const taken = new Set(own.map(({ term }) => term));
  const stops = stopTerms(gathered.index);
  const found = dictionaryOf(gathered.index, 'common', search);
  const others: number[] = [];
  for (const stop of [0, 1])
    for (const term of found) if (stops[term] === stop && !taken.has(term)) others.push(term);
  return { own, others, stops };
}

/** A window of the term-document matrix. A cell is absent where the document lacks the term. */
export function termMatrix(session: Session, { run, cells, ranked, search, rows, columns }: MatrixRequest) {
  const gathered = strictly(session, run);
  const { index, weights } = gathered;
  const { own, others, stops } = recentRows(gathered, search, () => rowsOf(gathered, search));
  const numbers = ranked
    ? [...documentsBetween(session.ranking(run), ...columns).documents]
    : index.ids.slice(...columns).map((_, i) => columns[0] + i);

  const cellsOf = (counts: number[], df: number) =>
    counts.map((f, i) => {
      if (f === 0) return undefined;
      return cells === 'presence'
        ? 1
        : cells === 'counts'
          ? f
          : weights.tfPart(f, numbers[i]!) * weights.idfPart(df);
    });

  const ownRows = own.slice(...rows).map(({ text, colour, documents, f }) => {
    const counts = numbers.map((number) => {
      const at = lowerBound(documents, number);
      return documents[at] === number ? f[at]! : 0;
    });
    return { term: text, colour, isStop: false, cells: cellsOf(counts, documents.length) };
  });

  const terms = others.slice(Math.max(0, rows[0] - own.length), Math.max(0, rows[1] - own.length));
  const read = documentTermReader(index, weights.zoneWeights);
  const byDocument = numbers.map((number) => {
    const { f } = read(number);
    return terms.map((term) => f[term]!);
  });
  const otherRows = terms.map((term, row) => ({
    term: index.vocabulary.terms[term]!,
    colour: undefined,
    isStop: stops[term] === 1,
    cells: cellsOf(
      byDocument.map((counts) => counts[row]!),
      index.inverted.df[term]!,
    ),
  }));

  return {
    height: own.length + others.length,
    filled: recentFilled(index, '', () => index.inverted.df.reduce((sum, df) => sum + df, 0)),
    documents: numbers.map((number) => named(session, number)),
    rows: [...ownRows, ...otherRows],
  };
}
