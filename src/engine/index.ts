export type { Collection, Document, Judgment, Topic } from './collection.ts';
export { readFiles } from './formats/read-files.ts';
export { buildIndex, type Index, type IndexOptions } from './indexing/build-index.ts';
export { SoftboolError, type Notice, type Span } from './problems.ts';
export { parseQuery } from './query/parse.ts';
export { printQuery } from './query/print.ts';
export type { QueryNode } from './query/tree.ts';
export { search, type Hit, type SearchOptions, type SearchResult } from './ranking/search.ts';
