import { LANGUAGES } from '../engine/text/languages.ts';
import {
  choice,
  defined,
  flag,
  formatParams,
  numberIn,
  taker,
  toParams,
  type Params,
  type Reader,
} from './params.ts';
import { packedRun, readRun, runParams } from './run-params.ts';
import { DEFAULT_SETUP, VIEWS, type Setup } from './setup.ts';
import { readSurroundings, writeSurroundings } from './surroundings.ts';
import { readCompare, writeCompare } from './views/compare.ts';
import { readEvaluate, writeEvaluate } from './views/evaluate.ts';
import { readInside, writeInside } from './views/inside.ts';

export const LINK_VERSION = 1;

const path: Reader<string> = (text) => (text === 'root' ? '' : /^\d+(\.\d+)*$/.exec(text)?.[0]);

const axes: Reader<Setup['axes']> = (text) => {
  const [, x, y] = /^(\d+),(\d+|rest)$/.exec(text) ?? [];
  return x === undefined ? undefined : [Number(x), y === 'rest' ? y : Number(y)];
};

// Ids are joined by commas, so a comma within one is escaped.
const ids: Reader<string[]> = (text) =>
  text
    .split(',')
    .filter(Boolean)
    .map((id) => id.replace(/%2[5C]/g, decodeURIComponent));
const writeIds = (list: string[]) =>
  list.map((id) => id.replace(/[%,]/g, encodeURIComponent)).join() || undefined;

export const SOURCE_NAMES = ['collection', 'name', 'data', 'url'] as const;

/** A bad value falls back to its default, and is listed in `ignored`. */
export function readSetup(params: Params) {
  const { take, ignored } = taker(params);
  const version = take('v', numberIn({ min: 1, max: Infinity })) ?? LINK_VERSION;
  const setup: Setup = {
    view: take('view', choice(VIEWS)) ?? DEFAULT_SETUP.view,
    source: defined(Object.fromEntries(SOURCE_NAMES.map((name) => [name, take(name, String)]))),
    analysis: defined({
      language: take('language', choice(LANGUAGES)),
      stemming: take('stemming', flag),
      stopWords: take('stopWords', flag),
    }),
    run: readRun(take),
    pin: take('pin', packedRun),
    doc: take('doc', String),
    topic: take('topic', String),
    marks: { relevant: take('relevant', ids) ?? [], notRelevant: take('notRelevant', ids) ?? [] },
    node: take('node', path),
    axes: take('axes', axes),
    zoom: take('zoom', flag) ?? DEFAULT_SETUP.zoom,
    compare: readCompare(take),
    inside: readInside(take),
    evaluate: readEvaluate(take),
    ...readSurroundings(take),
  };
  return { setup, ignored: ignored(), isLater: version > LINK_VERSION };
}

export const writeSetup = ({
  view,
  source,
  analysis,
  run,
  pin,
  doc,
  node,
  axes,
  zoom,
  topic,
  marks,
  ...views
}: Setup): Params => ({
  ...toParams({ view: view === DEFAULT_SETUP.view ? undefined : view }),
  ...writeSurroundings(views),
  ...runParams(run),
  ...writeCompare(views.compare),
  ...writeInside(views.inside),
  ...writeEvaluate(views.evaluate),
  ...toParams({
    ...analysis,
    doc,
    topic,
    relevant: writeIds(marks.relevant),
    notRelevant: writeIds(marks.notRelevant),
    node: node === '' ? 'root' : node,
    axes,
    zoom: zoom ? undefined : false,
    pin: pin && formatParams(runParams(pin)),
    ...source,
  }),
});
