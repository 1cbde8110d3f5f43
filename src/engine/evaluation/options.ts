import { checkRange, shown, withDefaults } from '../checks.ts';
import type { Index } from '../indexing/build-index.ts';
import { settingsFrom, type Settings, type SettingsOptions } from '../ranking/run.ts';

export interface FeedbackSettings {
  /** How many of the top documents blind feedback learns from. */
  documents: number;
  /** The most terms that it proposes. */
  terms: number;
  /** At 1 the proposed terms count as much as the original query. */
  strength: number;
}

/** Chosen on CACM, Cranfield and NPL; see docs/evaluation.md. */
export const DEFAULT_FEEDBACK: FeedbackSettings = { documents: 30, terms: 20, strength: 1.5 };

export interface FeedbackOptions extends SettingsOptions {
  /** Blind feedback: true for the defaults, or the settings to change. */
  feedback?: boolean | Partial<FeedbackSettings>;
}

export interface SettingsWithFeedback extends Settings {
  feedback: FeedbackSettings | undefined;
}

export function checkWhole(name: string, value: number, max: number) {
  checkRange(name, value, { min: 1, max });
  if (!Number.isInteger(value)) throw new RangeError(`${name} must be a whole number; got ${value}.`);
}

function feedbackFrom(option: FeedbackOptions['feedback'] = false) {
  if (option === false) return undefined;
  if (option !== true && (typeof option !== 'object' || Array.isArray(option))) {
    throw new RangeError(`feedback must be true, false or an object of settings; got ${shown(option)}.`);
  }
  const feedback = withDefaults(DEFAULT_FEEDBACK, option === true ? {} : option, 'feedback setting');
  checkWhole('feedback.documents', feedback.documents, 1000);
  checkWhole('feedback.terms', feedback.terms, 1000);
  checkRange('feedback.strength', feedback.strength, { min: 0.01, max: 100 });
  return feedback;
}

/** As `settingsFrom`, with the option `feedback`. */
export function settingsWithFeedback<Others extends object>(
  options: FeedbackOptions & Partial<Others>,
  others: Others,
) {
  const settings = settingsFrom<Others>(options, { feedback: false, ...others });
  return Object.assign(settings, { feedback: feedbackFrom(options.feedback) });
}

export function checkIndex(index: Index) {
  if (!index?.inverted)
    throw new TypeError('The first argument must be an index: await buildIndex(documents).');
}

export function checkQuery(query: string) {
  if (typeof query !== 'string') throw new TypeError('The query must be a string.');
}
