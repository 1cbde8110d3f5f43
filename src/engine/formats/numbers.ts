const NUMBER = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)(\s?%)?$/i;
/** Spreadsheets show a zero as a dash, and a yes or no as a word. */
const WORDS = new Map([...['', '-', '–', '—', 'false'].map((word) => [word, 0] as const), ['true', 1]]);

/** A cell's number, with a decimal point or a decimal comma. */
export function parseNumber(cell: string) {
  const match = NUMBER.exec(cell.replace(',', '.').replace('−', '-'));
  if (!match) return WORDS.get(cell.toLowerCase());
  const number = Number(match[1]);
  if (!Number.isFinite(number)) return undefined;
  // Rounding makes 7 % the same number as 0.07.
  return match[2] ? Number((number / 100).toPrecision(15)) : number;
}

export const isNumber = (cell: string) => parseNumber(cell) !== undefined;
