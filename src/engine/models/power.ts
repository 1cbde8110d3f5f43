// The general power takes many times as long as a product, a square root or a look-up.

const SLOT_BITS = 12;
/** A base, an exponent and their power in each slot. Weights are ratios of small counts, so the same ones recur. */
const known = new Float64Array(3 << SLOT_BITS);

function generalPower(x: number, exponent: number) {
  const at = 3 * (Math.imul(x * 0x3fffffff, 0x9e3779b1) >>> (32 - SLOT_BITS));
  if (known[at] === x && known[at + 1] === exponent) return known[at + 2]!;
  known[at] = x;
  known[at + 1] = exponent;
  return (known[at + 2] = x ** exponent);
}

export const power = (x: number, p: number) => (p === 1 ? x : p === 2 ? x * x : generalPower(x, p));
export const root = (x: number, p: number) => (p === 1 ? x : p === 2 ? Math.sqrt(x) : generalPower(x, 1 / p));
