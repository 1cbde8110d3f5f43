export {
  isText,
  type Collection,
  type Document,
  type Judgment,
  type TextDocument,
  type Topic,
} from './collection.ts';
export { suggestAlternatives, type Alternative } from './evaluation/alternatives.ts';
export { compareRuns, type Comparison } from './evaluation/compare.ts';
export { evaluate, type EvaluateOptions, type Evaluation, type TopicResult } from './evaluation/evaluate.ts';
export { proposeQuery, type Proposal, type ProposalOptions } from './evaluation/feedback.ts';
export { MEASURES, RECALL_LEVELS, type Measure, type Measures } from './evaluation/measures.ts';
export { DEFAULT_FEEDBACK, type FeedbackSettings } from './evaluation/options.ts';
export { evaluateFeedback, type ResidualOptions } from './evaluation/residual.ts';
export { sweep, type SweepOptions, type SweepStep } from './evaluation/sweep.ts';
export { writeCsv } from './evaluation/write-csv.ts';
export { writeQrels, writeTrecRun, type TrecRunOptions } from './evaluation/write-trec.ts';
export { readFiles } from './formats/read-files.ts';
export { buildIndex, type Index, type IndexOptions } from './indexing/build-index.ts';
export { nearestWords } from './indexing/suggest.ts';
export { SoftboolError, type Notice, type Span } from './problems.ts';
export { parseQuery } from './query/parse.ts';
export { printQuery } from './query/print.ts';
export type { QueryNode } from './query/tree.ts';
export { search, type Hit, type SearchOptions, type SearchResult } from './search.ts';
