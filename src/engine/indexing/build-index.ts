import { checkChoice, withDefaults } from '../checks.ts';
import { kindOf, type CollectionKind, type Document } from '../collection.ts';
import { labelAnalyser, textAnalyser } from '../text/analyser.ts';
import { DEFAULT_ANALYSIS, LANGUAGES, type Analysis } from '../text/languages.ts';
import { loadStemmer } from '../text/stemmers.ts';
import { checkDocuments } from './check-documents.ts';
import { invert, type InvertedFile } from './invert.ts';
import { readStream, type TokenStream } from './stream.ts';
import { Vocabulary } from './vocabulary.ts';

/** Counts and positions only. Weights are derived at query time, so a new weighting rebuilds nothing. */
export interface Index {
  kind: CollectionKind;
  analysis: Analysis;
  /** Within the engine a document is known by its place in this list. */
  ids: string[];
  vocabulary: Vocabulary;
  stream: TokenStream;
  inverted: InvertedFile;
  /** The largest ln(N / df) in the vocabulary. */
  maxIdf: number;
}

export interface IndexOptions extends Partial<Analysis> {
  onProgress?: (fraction: number) => void;
}

/** About how much of the time goes into reading the tokens. */
const READING_SHARE = 0.6;

function checked(options: IndexOptions) {
  const { onProgress, ...analysis } = withDefaults<Analysis & IndexOptions>(
    { ...DEFAULT_ANALYSIS, onProgress: () => undefined },
    options,
  );
  checkChoice('language', analysis.language, LANGUAGES);
  checkChoice('stemming', analysis.stemming, [true, false]);
  checkChoice('stopWords', analysis.stopWords, [true, false]);
  return { onProgress, analysis };
}

/** For English, or a language that `buildIndex` has already met. */
export function indexDocuments(documents: Document[], options: IndexOptions = {}): Index {
  const { onProgress, analysis } = checked(options);
  const ids = checkDocuments(documents);

  const kind = documents[0] ? kindOf(documents[0]) : 'text';
  const { stream, table } = readStream(documents, (fraction) => onProgress?.(fraction * READING_SHARE));
  const vocabulary = new Vocabulary(table, kind === 'text' ? textAnalyser(analysis) : labelAnalyser);
  onProgress?.(0.9);
  const inverted = invert(stream, vocabulary);
  // A matrix may have a column of zeros, whose df of 0 gives no idf.
  const rarest = inverted.df.reduce((least, df) => (df > 0 && df < least ? df : least), documents.length);
  const maxIdf = rarest > 0 ? Math.log(documents.length / rarest) : 0;
  return { kind, analysis, ids, vocabulary, stream, inverted, maxIdf };
}

export async function buildIndex(documents: Document[], options: IndexOptions = {}) {
  await loadStemmer(checked(options).analysis.language);
  return indexDocuments(documents, options);
}
