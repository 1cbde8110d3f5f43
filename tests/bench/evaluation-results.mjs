// Rewrites the tables of docs/evaluation.md, each between the comments that bear its name.
import { readFileSync, writeFileSync } from 'node:fs';
import { URL } from 'node:url';
import { format } from 'prettier';
import { compareRuns, evaluate, evaluateFeedback } from '../../dist/lib/index.js';
import { load, percent, table } from './evaluation-data.mjs';

const PAGE = new URL('../../docs/evaluation.md', import.meta.url);
const BOOLEAN = { model: 'boolean' };
const BM25 = { model: 'pnorm', p: 1, tf: 'bm25' };
const LOG = { model: 'pnorm', p: 2, tf: 'log' };
const RUNS = {
  'Fuzzy, `max`': { model: 'fuzzy' },
  'Waller-Kraft, `max`': { model: 'waller-kraft' },
  'Paice, `max`': { model: 'paice' },
  'Infinite-one, `max`': { model: 'infinite-one' },
  'p-norm, p = 2, `max`': { model: 'pnorm', p: 2 },
  'p-norm, p = 1, `bm25`': BM25,
  'p-norm, p = 2, `log`': LOG,
  'The same with blind feedback': { ...LOG, feedback: true },
};

const NAMES = ['CACM', 'Cranfield', 'NPL', 'CISI', 'ADI'];
const data = Object.fromEntries(await Promise.all(NAMES.map(async (name) => [name, await load(name)])));
const cisiUnstopped = await load('CISI', { stopWords: false });

const figure = (value) => value.toFixed(3);
const gainText = ({ gain, interval }) =>
  `${percent(gain)} (${interval
    .map((end) => percent(end))
    .join(' to ')
    .replaceAll(' %', '')})`;
const pText = ({ pValue }) => (pValue < 0.001 ? '< 0.001' : figure(pValue));
const VERDICT = ['Gain (95 % interval)', 'p-value', 'Won–lost'];
const verdict = (result) => [gainText(result), pText(result), `${result.wins}–${result.losses}`];

function againstBoolean(collection, hasOutlier) {
  const baseline = evaluate(...collection, BOOLEAN);
  const measures = ({ mean }) => [mean.map, mean.p10, mean.threePoint].map(figure);
  const rows = Object.entries(RUNS).map(([name, options]) => {
    const run = evaluate(...collection, options);
    const rest = { topics: run.topics.filter(({ id }) => id !== '6') };
    const withoutOutlier = hasOutlier ? [gainText(compareRuns(rest, baseline))] : [];
    return [name, ...measures(run), ...verdict(compareRuns(run, baseline)), ...withoutOutlier];
  });
  const head = ['Run', 'MAP', 'P@10', '3-point', ...VERDICT, ...(hasOutlier ? ['Without topic 6'] : [])];
  const first = ['Strict Boolean', ...measures(baseline)];
  return table(head, [head.map((_, column) => first[column] ?? ''), ...rows]);
}

function beforeAndAfter(runsOf) {
  const rows = NAMES.map((name) => {
    const { before, after } = runsOf(data[name]);
    const result = compareRuns(after, before, 'map');
    return [name, result.topics.length, figure(result.baseline), figure(result.value), ...verdict(result)];
  });
  return table(['Collection', 'Topics', 'MAP before', 'MAP after', ...VERDICT], rows);
}

function tieRules() {
  const rows = ['neutral', 'trec'].map((ties) => {
    const [run, baseline] = [BM25, BOOLEAN].map((options) =>
      evaluate(...cisiUnstopped, { ...options, ties }),
    );
    const result = compareRuns(run, baseline, 'map');
    return [`\`${ties}\``, figure(result.baseline), figure(result.value), gainText(result)];
  });
  return table(['`ties`', 'Strict Boolean', 'p-norm, p = 1, `bm25`', VERDICT[0]], rows);
}

const TABLES = {
  cisi: againstBoolean(cisiUnstopped, true),
  'cisi-default': againstBoolean(data.CISI, true),
  adi: againstBoolean(data.ADI, false),
  ties: tieRules(),
  blind: beforeAndAfter((collection) => ({
    before: evaluate(...collection, LOG),
    after: evaluate(...collection, { ...LOG, feedback: true }),
  })),
  explicit: beforeAndAfter((collection) => evaluateFeedback(...collection, LOG)),
};

const page = readFileSync(PAGE, 'utf8').replace(
  /(<!-- table: ([\w-]+) -->).*?(<!-- end -->)/gs,
  (_, start, name, end) => [start, TABLES[name], end].join('\n\n'),
);
writeFileSync(
  PAGE,
  await format(page, { parser: 'markdown', singleQuote: true, embeddedLanguageFormatting: 'off' }),
);
console.log('Rewrote the tables of docs/evaluation.md.');
