/** A number as people type it, with a decimal point or comma or any spelling of ∞; nothing if out of range. */
export function typedNumber(text: string, { min, max }: { min: number; max: number }) {
  const value = /^\s*(inf|infinity|∞)\s*$/i.test(text)
    ? Infinity
    : Number(text.trim().replace(',', '.') || NaN);
  return value >= min && value <= max ? value : undefined;
}
