import { ZONES } from '../engine/collection.ts';
import { TFS, ZONE_WEIGHT_RANGE } from '../engine/indexing/weighting.ts';
import { MODELS, PARAMETERS } from '../engine/models/index.ts';
import { DEFAULT_SETTINGS, THRESHOLD_RANGE, type Run } from '../engine/ranking/run.ts';
import {
  choice,
  flag,
  numberIn,
  parseParams,
  taker,
  toParams,
  withoutDefaults,
  type Params,
  type Reader,
  type Take,
} from './params.ts';

export function readRun(take: Take): Run {
  const run = { ...DEFAULT_SETTINGS, zones: { ...DEFAULT_SETTINGS.zones }, query: take('q', String) ?? '' };
  run.model = take('model', choice(MODELS.map(({ id }) => id))) ?? run.model;
  for (const parameter of PARAMETERS)
    run[parameter.name] = take(parameter.name, numberIn(parameter)) ?? parameter.initial;
  run.tf = take('tf', choice(TFS)) ?? run.tf;
  run.idf = take('idf', flag) ?? run.idf;
  for (const zone of ZONES)
    run.zones[zone] = take(`zones.${zone}`, numberIn(ZONE_WEIGHT_RANGE)) ?? run.zones[zone];
  run.threshold = take('threshold', numberIn(THRESHOLD_RANGE)) ?? run.threshold;
  return run;
}

/** A whole run packed into one value. */
export const packedRun: Reader<Run> = (text) => {
  const { take, ignored } = taker(parseParams(text));
  const run = readRun(take);
  return ignored().length === 0 ? run : undefined;
};

function flatRun({ query, model, zones, ...settings }: Run) {
  const zoneWeights = Object.fromEntries(ZONES.map((zone) => [`zones.${zone}`, zones[zone]]));
  return toParams({ q: query, model, ...settings, ...zoneWeights });
}

/** Defaults are left out. The query never is, since a link without one opens the collection's example. */
export const runParams = (run: Run): Params => ({
  q: run.query,
  ...withoutDefaults(flatRun(run), flatRun({ ...DEFAULT_SETTINGS, query: '' })),
});
