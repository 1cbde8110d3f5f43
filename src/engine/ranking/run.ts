import { checkChoice, checkRange, withDefaults } from '../checks.ts';
import { ZONES, type Zone } from '../collection.ts';
import { DEFAULT_WEIGHTING, TFS, ZONE_WEIGHT_RANGE, type Weighting } from '../indexing/weighting.ts';
import { MODELS, PARAMETERS, type ModelId, type ModelParameters } from '../models/index.ts';

/** A model with its parameters: all that is needed to combine weights into a score. */
export interface Scoring extends ModelParameters {
  model: ModelId;
}

export interface Settings extends Scoring, Weighting {
  threshold: number;
}

/** A run is a value: it holds everything that decides a ranking. */
export interface Run extends Settings {
  query: string;
}

export type SettingsOptions = Partial<Omit<Settings, 'zones'>> & { zones?: Partial<Record<Zone, number>> };

export const DEFAULT_SETTINGS: Settings = {
  model: 'pnorm',
  ...(Object.fromEntries(PARAMETERS.map(({ name, initial }) => [name, initial])) as ModelParameters),
  ...DEFAULT_WEIGHTING,
  threshold: 0,
};

export const THRESHOLD_RANGE = { min: 0, max: 1 };

/** Fills in the defaults. `others` are the defaults of the caller's own options, which it checks itself. */
export function settingsFrom<Others extends object>(
  options: SettingsOptions & Partial<Others>,
  others?: Others,
) {
  const settings = withDefaults(Object.assign({}, DEFAULT_SETTINGS, others), options);
  settings.zones = withDefaults(DEFAULT_SETTINGS.zones, settings.zones, 'zone');
  checkChoice(
    'model',
    settings.model,
    MODELS.map(({ id }) => id),
  );
  for (const parameter of PARAMETERS) checkRange(parameter.name, settings[parameter.name], parameter);
  checkChoice('tf', settings.tf, TFS);
  checkChoice('idf', settings.idf, [true, false]);
  for (const zone of ZONES) checkRange(`zones.${zone}`, settings.zones[zone], ZONE_WEIGHT_RANGE);
  checkRange('threshold', settings.threshold, THRESHOLD_RANGE);
  return settings;
}

export const PRESETS = {
  /** p = ∞ alone is fuzzy logic. It takes binary weights without idf to reach strict Boolean. */
  strictLimit: { model: 'pnorm', p: Infinity, tf: 'binary', idf: false },
  bm25: { model: 'sum', tf: 'bm25', idf: true },
} satisfies Record<string, Partial<Settings>>;
