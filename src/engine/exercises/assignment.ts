/** Links, printed sheets and answer files name a sheet by its seed, so a version's questions never change. */
export const SHEET_VERSION = 1;

export const SCORE_KINDS = [
  'fuzzy',
  'flat',
  'nested',
  'weighted',
  'waller-kraft',
  'paice',
  'infinite-one',
] as const;
/** In the order of a sheet. */
export const KINDS = ['set', ...SCORE_KINDS, 'order', 'swap', 'precision'] as const;
export type Kind = (typeof KINDS)[number];

export const MOST_OF_A_KIND = 5;
/** Characters in a seed, a title or an answer. */
export const TEXT_LIMIT = 200;

export type Counts = Partial<Record<Kind, number>>;

/** What a whole class shares. With a seed, it decides a sheet. */
export interface Assignment {
  version: number;
  title: string;
  counts: Counts;
}

/** The same for a name however it is spaced or capitalised. Text that holds only spaces gives nothing. */
export const plainName = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

/** As a link and an answer file spell them: `set,flat:2`. */
export const countsText = (counts: Counts) =>
  KINDS.flatMap((kind) =>
    !counts[kind] ? [] : counts[kind] === 1 ? kind : `${kind}:${counts[kind]}`,
  ).join();

export function readCounts(text: string) {
  const counts: Counts = {};
  for (const item of text.toLowerCase().split(',')) {
    const [, name, digits = '1'] = /^\s*([a-z-]+)(?::(\d))?\s*$/.exec(item) ?? [];
    const kind = KINDS.find((each) => each === name);
    if (!kind || kind in counts || Number(digits) > MOST_OF_A_KIND) return undefined;
    counts[kind] = Number(digits);
  }
  return countsText(counts) ? counts : undefined;
}

/** Equal for assignments that give every student the same questions. */
export const assignmentKey = ({ version, title, counts }: Assignment) =>
  JSON.stringify([version, plainName(title), countsText(counts)]);
