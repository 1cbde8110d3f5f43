const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const prefersStillness = () => reducedMotion.matches;
