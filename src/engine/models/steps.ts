/** Even steps; for p they are even in 1/p, which ends at ∞ and spends them where the ranking changes. */
export function stepsOver({ min, max }: { min: number; max: number }, count = 30) {
  return Array.from({ length: count }, (_, step) => {
    const share = step / (count - 1);
    return max === Infinity ? min / (1 - share) : min + share * (max - min);
  });
}
