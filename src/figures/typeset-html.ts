import katex, { type KatexOptions } from 'katex';
import { recentResults } from '../engine/memo.ts';

// \htmlClass gives an operand its term's colour.
const OPTIONS: KatexOptions = { strict: false, trust: ({ command }) => command === '\\htmlClass' };

/** Any number but a colour's, or a power or an index that has no braces. */
const NUMBER = /(?<![\d^_]|term-)\d+(?:(?:\.|\{,\})\d+)?/g;
/** The comma between the operands of min or max, as the models write it. */
const LIST_COMMA = ',\\ ';
/** Stands for a number while a formula is typeset. No length or class name of KaTeX's has these digits. */
const SLOT = /7770(\d{3})777/g;
const MOST_SLOTS = 1000;
const recentShapes = recentResults<string>(32);

/** A formula's layout does not depend on its numbers, so each shape is typeset once, with slots to `fill`. */
export function typeset(latex: string) {
  const numbers: string[] = [];
  // Between numbers with a decimal comma goes a semicolon.
  const punctuated = latex.includes('{,}') ? latex.replaceAll(LIST_COMMA, ';\\ ') : latex;
  const shape = punctuated.replace(NUMBER, (number, at: number) => {
    if (numbers.length === MOST_SLOTS) return number;
    const slot = `7770${String(numbers.push(number.replace('{,}', ',')) - 1).padStart(3, '0')}777`;
    // Without braces a power would take the last digit for its base, and split the slot.
    return punctuated[at + number.length] === '^' ? `{${slot}}` : slot;
  });
  const html = recentShapes(shape, () => katex.renderToString(`\\displaystyle ${shape}`, OPTIONS));
  return { html, fill: (text: string) => text.replace(SLOT, (_, slot: string) => numbers[Number(slot)]!) };
}
