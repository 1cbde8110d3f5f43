const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const STRESS = /(?<=\p{Script=Cyrillic})[\u0300\u0301]/gu;

/** Spellings that are the same word to every reader, after lower-casing. */
const SAME: Record<string, string> = { ё: 'е', ѐ: 'е', ѝ: 'и', ß: 'ss', ς: 'σ', 'i\u0307': 'i' };
const SAME_PATTERN = new RegExp(Object.keys(SAME).join('|'), 'g');

/** Letters whose stroke or ligature Unicode does not decompose. */
const BARE: Record<string, string> = { œ: 'oe', æ: 'ae', ø: 'o', ł: 'l', đ: 'd', ı: 'i', '·': '' };
const BARE_PATTERN = new RegExp(Object.keys(BARE).join('|'), 'g');
const ACCENTS = /(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu;

/** Whether it is all printable ASCII. On a word, a loop is quicker than a pattern. */
function isPlain(word: string) {
  for (let i = 0; i < word.length; i++)
    if (word.charCodeAt(i) < 0x20 || word.charCodeAt(i) > 0x7e) return false;
  return true;
}

/** A word's surface form: NFKC, case-folded, accents kept. */
export function normalise(word: string) {
  if (isPlain(word)) return word.toLowerCase();
  return word
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(STRESS, '')
    .replace(SAME_PATTERN, (letter) => SAME[letter]!);
}

/** A surface form as it is typed without accents. Cyrillic is left alone, since й is not и. */
export function unaccent(form: string) {
  if (isPlain(form)) return form;
  return form
    .normalize('NFD')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(BARE_PATTERN, (letter) => BARE[letter]!);
}

/** A matrix's term is its whole label. */
export const normaliseLabel = (label: string) => normalise(label).replace(/\s+/g, ' ').trim();
