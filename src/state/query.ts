import { create } from 'zustand';
import { dialectOf } from '../engine/query/dialect.ts';
import { recentResults } from '../engine/memo.ts';
import { SoftboolError, type Notice } from '../engine/problems.ts';
import { lex, settleSigns, type Lexeme } from '../engine/query/lexer.ts';
import type { Dialect } from '../engine/query/dialect.ts';
import { parseQuery, QUERY_LIMITS } from '../engine/query/parse.ts';
import { printQuery } from '../engine/query/print.ts';
import { changeAt, wordsKey, type Path, type QueryNode } from '../engine/query/tree.ts';
import type { Piece } from '../engine/ranking/highlight.ts';
import type { Run } from '../engine/ranking/run.ts';
import { useCollection } from './collections/open.ts';
import { tell } from './messages.ts';
import { setRun, useSetup } from './setup.ts';

export interface Reading {
  text: string;
  /** As far as the text could be read. */
  lexemes: Lexeme[];
  tree: QueryNode | undefined;
  error: Notice | undefined;
  /** Each term's place among the colours, by the key of its words. */
  colours: Map<string, number>;
}

const recentReadings = recentResults<Reading>(64);

/** Where the terms stand, each with its key. The right side of a NEAR belongs to its left. */
export const termSpans = (lexemes: Lexeme[]) =>
  lexemes.flatMap((lexeme, i) => {
    const owner = lexemes[i - 1]?.type === 'near' ? lexemes[i - 2] : lexeme;
    if (lexeme.type !== 'words' || owner?.type !== 'words') return [];
    return { start: lexeme.start, end: lexeme.end, term: wordsKey(owner.words) };
  });

const coloursOf = (lexemes: Lexeme[]) =>
  new Map([...new Set(termSpans(lexemes).map(({ term }) => term))].map((key, place) => [key, place]));

function read(text: string, dialect: Dialect): Reading {
  const lexemes: Lexeme[] = [];
  let tree, error;
  try {
    if (text.length <= QUERY_LIMITS.characters) for (const lexeme of lex(text, dialect)) lexemes.push(lexeme);
    ({ tree } = parseQuery(text, dialect));
  } catch (thrown) {
    if (!(thrown instanceof SoftboolError)) throw thrown;
    error = thrown.toNotice();
  }
  return { text, lexemes: settleSigns(lexemes), tree, error, colours: coloursOf(lexemes) };
}

/** A query as the open collection reads it. */
export function readingOf(text: string) {
  const summary = useCollection.getState().open?.summary;
  const dialect = summary ? dialectOf(summary) : ({ language: 'en', matrix: false } as const);
  return recentReadings(`${dialect.language} ${dialect.matrix} ${text}`, () => read(text, dialect));
}

/** A query's text with its terms marked, for a label. */
export function queryPieces(text: string) {
  const { lexemes } = readingOf(text);
  const pieces: Piece[] = [];
  let at = 0;
  for (const { start, end, term } of termSpans(lexemes)) {
    pieces.push({ text: text.slice(at, start) }, { text: text.slice(start, end), term });
    at = end;
  }
  return [...pieces, { text: text.slice(at) }];
}

interface Shown {
  typed: Reading;
  /** The setup's run, but with the last good query while the typed one is broken. */
  run: Run;
  pin: Run | undefined;
  /** The run from before the control now in use was touched. */
  previous: Run | undefined;
  control: string;
}

export const useShown = create<Shown>(() => ({
  typed: readingOf(''),
  run: useSetup.getState().run,
  pin: undefined,
  previous: undefined,
  control: '',
}));

const isGood = (query: string) => !readingOf(query).error;

/** Latest first. Enough of them to reach back past the letters of an operator. */
let goodQueries: string[] = [];
const GOOD_KEPT = 8;

/** The query to show results for. On the way to "owl AND", "owl AN" was good too, but nobody meant it. */
function lastGood(typed: string) {
  if (isGood(typed) && typed !== goodQueries[0]) goodQueries = [typed, ...goodQueries].slice(0, GOOD_KEPT);
  const isHalfTyped = (query: string) =>
    typed.startsWith(query) && /^\p{L}{2}$/u.test(typed.slice(query.length - 1, query.length + 1));
  return goodQueries.find((query) => !isHalfTyped(query) && isGood(query)) ?? '';
}

function update() {
  const { run: wanted, pin } = useSetup.getState();
  const shown = useShown.getState();
  const run = { ...wanted, query: lastGood(wanted.query) };
  const changed = (Object.keys(run) as (keyof Run)[]).filter(
    (name) => JSON.stringify(run[name]) !== JSON.stringify(shown.run[name]),
  );
  const control = changed.filter((name) => name !== 'threshold').join();
  useShown.setState({
    typed: readingOf(wanted.query),
    run: changed.length > 0 ? run : shown.run,
    pin: pin && isGood(pin.query) ? pin : undefined,
    ...(control &&
      control !== shown.control && { control, previous: changed.includes('query') ? undefined : shown.run }),
  });
}

useSetup.subscribe(update);
useCollection.subscribe(({ open }, before) => {
  if (open?.key !== before.open?.key) {
    goodQueries = [];
    useShown.setState(({ run }) => ({ run: { ...run, query: '' }, previous: undefined, control: '' }));
  }
  if (open !== before.open) update();
});

/** The results on screen are those of an earlier query. */
export const useIsStale = () => useShown(({ typed }) => typed.error !== undefined);

/** A query that we write has every AND and bracket, which can take it past a limit. If so, the user is told. */
export function passesCheck(query: string) {
  const { error } = readingOf(query);
  if (error) tell(error);
  return !error;
}

/** Changes one node of the query, and writes the query anew. */
export function rewriteQuery(path: Path, change: (node: QueryNode) => QueryNode) {
  const { tree } = readingOf(useShown.getState().run.query);
  if (!tree) return;
  const query = printQuery(changeAt(tree, path, change));
  if (passesCheck(query)) setRun({ query });
}
