const NUMBER = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)(\s?%)?$/i;
/** Spreadsheets show a zero as a dash, and a yes or no as a word. */
const WORDS = new Map([...['', '-', '–', '—', 'false'].map((word) => [word, 0] as const), ['true', 1]]);

const plain = (cell: string) =>
  cell
    .normalize('NFKC')
    .replace(',', '.')
    .replace('−', '-')
    .replace(/(?<=\d) (?=\d{3}\b)/g, '');

/** A cell's number, with a decimal point or a decimal comma, and perhaps spaces between thousands. */
export function parseNumber(cell: string) {
  if (cell.length > 40) return undefined;
  const match = NUMBER.exec(cell) ?? NUMBER.exec(plain(cell));
  if (!match) return WORDS.get(cell.toLowerCase());
  const number = Number(match[1]);
  if (!Number.isFinite(number)) return undefined;
  // Rounding makes 7 % the same number as 0.07.
  return match[2] ? Number((number / 100).toPrecision(15)) : number;
}

export const isNumber = (cell: string) => parseNumber(cell) !== undefined;
