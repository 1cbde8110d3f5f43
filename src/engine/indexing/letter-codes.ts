import { normalise } from '../text/normalise.ts';
import { endsAnyToken, isLetter } from '../text/tokens.ts';

// Letters get one-byte codes as they are met, the same for all spellings of a letter, such as É and é.

/** Never part of a token. */
export const BOUNDARY = 0;
/** Whatever needs the tokeniser's own rules, and every letter after the codes have run out. */
export const OTHER = 0xfe;
const UNSEEN = 0xff;

/** By UTF-16 unit. Until `codeOf` has met a unit, it has a code that is neither a letter's nor a boundary's. */
export const CODES = new Uint8Array(0x10000).fill(UNSEEN);
const letters = new Map<string, number>();

function learn(unit: number) {
  if (!isLetter(unit)) return endsAnyToken(unit) ? BOUNDARY : OTHER;
  const letter = normalise(String.fromCharCode(unit));
  if (letter.length === 1 && !letters.has(letter) && letters.size + 1 < OTHER)
    letters.set(letter, letters.size + 1);
  return letters.get(letter) ?? OTHER;
}

export const codeOf = (unit: number) => (CODES[unit] === UNSEEN ? (CODES[unit] = learn(unit)) : CODES[unit]!);

// Nearly every collection has these, so they must not find the codes gone.
for (let unit = 0; unit < 0x80; unit++) codeOf(unit);
