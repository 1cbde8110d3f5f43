import { ZONES } from '../collection.ts';
import { recentResultsOf } from '../memo.ts';
import { float64s } from '../scratch.ts';
import type { Index } from './build-index.ts';
import { documentTermReader } from './document-terms.ts';
import { measure } from './measure.ts';
import { postingsOf } from './invert.ts';
import { sumByDocument } from './postings.ts';
import { TF_PARTS, TFS, weightingKey, type Statistics, type TfPart, type Weighting } from './weighting.ts';

const recentStatistics = recentResultsOf<Statistics>(2);
const recentLeastParts = recentResultsOf<number>(TFS.length);
const recentSquares = recentResultsOf<{ squares: Float64Array; counted: Map<number, Set<number>> }>(4);

const asGiven = (weight: number) => weight;

const cappedPart = (tfOf: TfPart, f: number, document: number, statistics: Statistics) =>
  Math.min(1, tfOf(f, document, statistics));

function weighAll(
  tfOf: TfPart,
  f: Float64Array,
  documents: Int32Array,
  statistics: Statistics,
  idfPart: number,
) {
  const weights = float64s(f.length);
  for (let i = 0; i < f.length; i++)
    weights[i] = cappedPart(tfOf, f[i]!, documents[i]!, statistics) * idfPart;
  return weights;
}

/** The way from a count to a weight, under one weighting. */
export function weigher(index: Index, weighting: Weighting) {
  const { ids, kind, maxIdf } = index;
  const zoneWeights = ZONES.map((zone) => (kind === 'text' ? weighting.zones[zone] : 1));
  const statistics = recentStatistics(index, zoneWeights.join(), () => measure(index, zoneWeights));
  const tfOf: TfPart = kind === 'weights' ? asGiven : TF_PARTS[weighting.tf];
  const usesIdf = weighting.idf && kind !== 'weights' && maxIdf > 0;

  const tfPart = (f: number, document: number) => cappedPart(tfOf, f, document, statistics);
  const idf = (df: number) => Math.log(ids.length / df);
  const idfPart = (df: number) => (usesIdf ? Math.min(1, idf(df) / maxIdf) : 1);

  /** A term's weight in each of these documents, which hold it. */
  const weigh = (f: Float64Array, documents: Int32Array, df: number) =>
    weighAll(tfOf, f, documents, statistics, idfPart(df));

  /** No term that a document holds has a smaller tf part. */
  const leastPart = () =>
    kind === 'weights'
      ? 0
      : recentLeastParts(statistics, weighting.tf, () =>
          ids.reduce((least, _, d) => Math.min(least, tfPart(1, d)), 1),
        );

  /**
   * ‖d‖² of every document over its terms that are not stop words. "like" shares its stem with "likely",
   * so a stop word's term can be in there too; `counted` says in which documents.
   */
  const contentSquares = () =>
    recentSquares(index, weightingKey(weighting), () => {
      const idfParts = Float64Array.from(index.inverted.df, idfPart);
      const read = documentTermReader(index, zoneWeights);
      const { isStopForm, termOfForm } = index.vocabulary;
      const counted = new Map(
        Array.from(
          termOfForm.filter((_, form) => isStopForm[form]),
          (term) => [term, new Set<number>()],
        ),
      );
      const squares = Float64Array.from(ids, (_, document) => {
        const { terms, f, contentF } = read(document);
        let sum = 0;
        for (const term of terms) {
          if (contentF[term] === 0) continue;
          counted.get(term)?.add(document);
          sum += (tfPart(f[term]!, document) * idfParts[term]!) ** 2;
        }
        return sum;
      });
      return { squares, counted };
    });

  /** ‖d‖ of every document, over its terms that are not stop words and the stop terms given. */
  function norms(stopTerms: number[]) {
    const { squares, counted } = contentSquares();
    const sums = squares.slice();
    for (const term of new Set(stopTerms)) {
      const already = counted.get(term);
      if (!already) continue;
      const { documents, f } = sumByDocument(postingsOf(index.inverted, term), zoneWeights);
      const weights = weigh(f, documents, documents.length);
      documents.forEach((document, i) => {
        if (!already.has(document)) sums[document]! += weights[i]! ** 2;
      });
    }
    for (let document = 0; document < sums.length; document++) sums[document] = Math.sqrt(sums[document]!);
    return sums;
  }

  return { statistics, zoneWeights, usesIdf, tfPart, idf, idfPart, leastPart, weigh, norms };
}

export type Weigher = ReturnType<typeof weigher>;
