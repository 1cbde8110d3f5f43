import { choice, flag, toParams, type Params, type Reader, type Take } from '../params.ts';
import type { View } from '../setup.ts';
import { SECTIONS } from './inside.ts';

/** All that an embed can show: each view's controls and its panels. */
export const PARTS = {
  explore: {
    controls: ['query', 'settings', 'models', 'sliders'],
    panels: ['contours', 'ranking', 'explanation', 'editor'],
  },
  compare: { controls: ['query', 'settings'], panels: ['columns', 'curves', 'pair', 'agreement', 'laws'] },
  index: { controls: ['query', 'settings'], panels: SECTIONS },
  evaluate: {
    controls: ['measures'],
    panels: ['headline', 'weightings', 'sweep', 'runs', 'recall', 'topics', 'feedback', 'published'],
  },
  learn: { controls: [], panels: ['learn'] },
} as const satisfies Record<View, object>;

export type Part = (typeof PARTS)[View]['controls' | 'panels'][number];

const PANELS: Part[] = Object.values(PARTS).flatMap(({ panels }) => [...panels]);
const NAMES = [...Object.values(PARTS).flatMap(({ controls }) => [...controls]), ...PANELS];

export const THEMES = ['light', 'dark'] as const;

export interface SlidesSetup {
  present: boolean;
  /** The only parts to show. Without them, the whole page. */
  embed: Part[] | undefined;
  /** An embed's theme, to go with its slide. Without one, the system's. */
  theme: (typeof THEMES)[number] | undefined;
}

export const DEFAULT_SLIDES: SlidesSetup = { present: false, embed: undefined, theme: undefined };

/** One misspelt name does not put the whole page on a slide. */
const parts: Reader<Part[]> = (text) => {
  const known = text.split(',').flatMap((name) => choice(NAMES)(name.trim()) ?? []);
  return known.length > 0 ? [...new Set(known)] : undefined;
};

export function readSlides(take: Take): SlidesSetup {
  const embed = take('embed', parts);
  return { present: take('present', flag) ?? false, embed, theme: embed && take('theme', choice(THEMES)) };
}

export const writeSlides = ({ present, embed, theme }: SlidesSetup): Params =>
  toParams({ present: present || undefined, embed, theme });

/** Tells which parts show. A click or a lesson may lead to a view with none of the chosen panels, which shows whole. */
export function partsShown(embed: Part[] | undefined, view: View) {
  const own: readonly Part[] = PARTS[view].panels;
  const chosen = embed?.filter((part) => PANELS.includes(part)) ?? [];
  const isAway = chosen.length > 0 && !chosen.some((part) => own.includes(part));
  return (part: Part) => !embed || embed.includes(part) || isAway;
}
