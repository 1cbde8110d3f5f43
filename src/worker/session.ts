import { isText, type CollectionKind, type Topic } from '../engine/collection.ts';
import { sheetOf } from '../engine/editing/sheet.ts';
import type { SoftboolFile } from '../engine/formats/softbool-file.ts';
import type { Index } from '../engine/indexing/build-index.ts';
import { documentNumbers } from '../engine/indexing/document-numbers.ts';
import { companionWords } from '../engine/indexing/suggest.ts';
import { weightingKey } from '../engine/indexing/weighting.ts';
import { once, recentResults } from '../engine/memo.ts';
import { modelOf } from '../engine/models/index.ts';
import { printWord } from '../engine/query/print.ts';
import { gather, type Gathered } from '../engine/ranking/gather.ts';
import { profileOfDocument } from '../engine/ranking/profiles.ts';
import { cutAt, documentsBetween, rank, rankOf, type Ranking } from '../engine/ranking/rank.ts';
import type { Run } from '../engine/ranking/run.ts';
import type { Analysis, Language } from '../engine/text/languages.ts';

/** What the page knows of the open collection. The documents stay in the worker. */
export interface Summary {
  name: string;
  kind: CollectionKind;
  /** The collection's own language; a link may ask for another analysis. */
  language: Language;
  analysis: Analysis;
  size: number;
  terms: number;
  topics: Topic[];
  judgments: number;
  modelLabelled: boolean;
  /** A query to start from, where the collection brings none. */
  starter: string;
  settings: Record<string, string>;
}

const RUNS_KEPT = 12;
const STARTER_SAMPLE = 200;
const TITLE_LENGTH = 200;

/** An open collection with its index, and the results that the panels share. */
export class Session {
  readonly content: SoftboolFile;
  readonly index: Index;
  readonly #gathered = recentResults<Gathered>(RUNS_KEPT);
  readonly #orders = recentResults<Ranking>(RUNS_KEPT);
  readonly #rankings = recentResults<Ranking>(RUNS_KEPT);
  readonly sheet = once(() =>
    sheetOf(this.content.documents, this.index.kind === 'counts' ? 'counts' : 'weights'),
  );

  constructor(content: SoftboolFile, index: Index) {
    this.content = content;
    this.index = index;
  }

  gathered(run: Run) {
    const { kind, reads } = modelOf(run.model);
    return this.#gathered([kind, reads, weightingKey(run), run.query].join(), () =>
      gather(this.index, run.query, run),
    );
  }

  ranking(run: Run) {
    return this.#rankings(JSON.stringify(run), () => {
      const uncut = { ...run, threshold: 0 };
      const order = this.#orders(JSON.stringify(uncut), () => rank(this.gathered(run), uncut));
      return cutAt(order, run.threshold);
    });
  }

  /** Where a document stands in a run. */
  standing(run: Run, number: number) {
    const ranking = this.ranking(run);
    const profile = profileOfDocument(ranking.profiles, number);
    const rank = rankOf(ranking, profile);
    return { rank, score: ranking.scores[profile]!, retrieved: rank <= ranking.total };
  }

  numberOf(id: string | undefined) {
    return id === undefined ? undefined : documentNumbers(this.index).get(id);
  }

  /** The chosen document, or else the one that leads the ranking. */
  selected(run: Run, id: string | undefined) {
    return this.numberOf(id) ?? documentsBetween(this.ranking(run), 0, 1).documents[0];
  }

  /** How lists and plots name a document. */
  label(number: number) {
    const document = this.content.documents[number]!;
    const title = isText(document) ? document.title?.trim().slice(0, TITLE_LENGTH) : '';
    return { id: document.id, title: title || document.id };
  }

  #starter() {
    const { ids, kind, vocabulary, inverted } = this.index;
    const step = Math.ceil(ids.length / STARTER_SAMPLE);
    const sample = Array.from({ length: Math.floor(ids.length / step) }, (_, i) => i * step);
    // A term in every document has no weight, and so makes a dull first plot.
    const everywhere =
      ids.length > 2 ? [...inverted.df.keys()].filter((term) => inverted.df[term] === ids.length) : [];
    const words =
      kind === 'text'
        ? companionWords(this.index, sample, everywhere, 2).map(({ word }) => word)
        : vocabulary.forms;
    return words.slice(0, 2).map(printWord).join(' AND ');
  }

  summary(): Summary {
    const { name, language, topics, judgments, modelLabelled = false, settings } = this.content;
    const { kind, analysis, ids, vocabulary } = this.index;
    const counts = { size: ids.length, terms: vocabulary.terms.length, judgments: judgments.length };
    return {
      name,
      kind,
      language,
      analysis,
      topics,
      modelLabelled,
      settings,
      ...counts,
      starter: this.#starter(),
    };
  }
}
